#include "game/app/parts.h"

#include "game/play/controls.h"
#include "game/play/live.h"
#include "game/screen/tabletop.h"
#include "game/wording/narration.h"

enum { READ_ALL_KEY = 't' };

/* It is spoken whenever it is new, and not shown. */
static void add_news(Frame *frame, const char *text)
{
    stage_add(frame->root,
              (StageNode){.role = STAGE_ROLE_STATUS, .label = text, .layout.floats = true});
}

/* The reason for a disabled control hides the mode's message, which is no news on its return. */
static void keep_message(const App *app, Frame *frame)
{
    const OpenMode *front = app_front(app);
    Message message = {0};
    if (frame->why.text[0] && front->mode->speak)
        front->mode->speak(front->state, &message);
    for (int32_t i = 0; i < message.count; i++)
        add_news(frame, message.text[i].text);
}

/* Unless the message on the rail tells it. */
static Words of_bets(const LiveTable *live)
{
    const Betting *betting = &live->betting;
    const BjTenths total = bj_bets_total(&betting->bets);
    const BjTenths chosen =
        (BjTenths)stakes_in(&betting->bets, betting->chosen) * BJ_TENTHS_PER_CHIP;
    if (total == chosen && circle_side(betting->chosen) < 0)
        return circles_words(live, betting->chosen);
    return betting->is_touched ? (Words){{0}}
                               : words(_("Your bets come to %s."), words_of_amount(total).text);
}

static void add_chips(const LiveTable *live, Frame *frame)
{
    if (live_view(live)->phase != BJ_PHASE_BETTING || !live_has_landed(live))
        return;
    /* The figure in the bar is still counting up, if it is the bankroll. */
    Words figure = {{0}};
    if (stage_tree_find(frame->root->tree, "bankroll"))
        figure = words_of_bankroll(&live->top.scene);
    else
        stage_node_label(frame->figure, figure.text, sizeof figure.text);
    add_news(frame, figure.text);
    if (live_is_betting(live))
        add_news(frame, of_bets(live).text);
}

void reading_add(const App *app, Frame *frame)
{
    if (!shell_reader(&app->shell) || app_is_in_trouble(app))
        return;
    const Showing showing = app_showing(app);
    frame->root->hint = _("Press T to hear the table, or the page, read out.");
    keep_message(app, frame);
    if (showing.top)
        table_nodes_add(frame, &showing.top->scene);
    if (showing.top && showing.live)
        add_chips(showing.live, frame);
}

void reading_show(App *app)
{
    StageReader *reader = shell_reader(&app->shell);
    if (!reader)
        return;
    /* The player has come to a round whose cards are already out. */
    const Tabletop *top = app_showing(app).top;
    if (top && top != app->read_table && top->scene.view.phase != BJ_PHASE_BETTING &&
        !scene_is_behind(&top->scene))
        stage_reader_read_all(reader);
    app->read_table = top;
    stage_reader_show(reader, &app->shell.tree, &app->shell.ui);
}

bool reading_take_input(App *app, const StageInput *input)
{
    StageReader *reader = shell_reader(&app->shell);
    if (!reader || input->kind != STAGE_INPUT_KEY || input->key != READ_ALL_KEY)
        return false;
    if (!input->repeated)
        stage_reader_read_all(reader);
    app->shell.ui.skips_character = true; /* the letter must not join a bet that is being typed */
    return true;
}
