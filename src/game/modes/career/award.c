#include "game/modes/career/pages.h"

#include "game/modes/career/goal_view.h"
#include "game/play/live.h"
#include "game/screen/widgets.h"

static const double RESULT_SECONDS = 0.9; /* time to read the round's result before the award */
/* So that a key meant for Deal does not dismiss the award. */
static const double GUARD_SECONDS = 0.7;
static const float MARGIN = 10;

static void celebrate(CareerPlay *play, CareerPage page, Sound sound)
{
    Shell *shell = play->live.shell;
    shell_request(shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    career_turn_to(play, (int32_t)page);
    play->celebration = shell_tween(shell, CONFETTI_SECONDS);
    shell_play_sound(shell, sound);
}

static void finish(CareerPlay *play)
{
    Career next = play->career;
    next.is_finish_seen = true;
    career_save(play, &next, 0);
    /* Set this even if saving failed, or the summary would keep reopening. */
    play->career.is_finish_seen = true;
    celebrate(play, CAREER_SUMMARY, SOUND_FANFARE);
}

void award_update(CareerPlay *play)
{
    Tabletop *top = &play->live.top;
    if (play->page != CAREER_TABLE || top->hidden)
        return;
    if (award_is_due(play) && !play->is_result_seen) {
        play->is_result_seen = true;
        tabletop_pause(top, RESULT_SECONDS / tabletop_pace(top));
    } else if (award_is_due(play)) {
        celebrate(play, CAREER_AWARD, play->news.cleared_room ? SOUND_FANFARE : SOUND_GOAL);
        tabletop_pause(top, GUARD_SECONDS);
    } else if (career_is_finished(&play->career) && !play->career.is_finish_seen) {
        finish(play);
    }
}

static void collect(void *state, int32_t moves_on)
{
    CareerPlay *play = state;
    const RoomId room = play->career.room;
    career_turn_to(play, CAREER_TABLE);
    play->news = (CareerNews){0};
    play->remark = (Words){{0}};
    /* Refresh the view, so that the bankroll shown includes the prize. */
    live_send(&play->live, (BjCommand){.kind = BJ_STATE});
    shell_play_sound(play->live.shell, SOUND_CHIPS);
    if (moves_on && room < ROOM_FINAL)
        career_show_room(play, (int32_t)room + 1);
    else if (moves_on)
        finish(play);
}

/* The pictures give way to larger text. */
static float picture_size(const StageNode *node)
{
    return 88 / node->tree->text_scale;
}

static void paint_glow(StagePicture *picture, StageRect area, const void *data)
{
    (void)data;
    stage_box(picture, stage_rect_around(stage_centre(area), 240, 50),
              (StageBox){.radius = 25, .fill = 0x48E2C275U, .blur = 40});
}

/* The newest star swells into its place. */
static void add_crest(StageNode *card, const CareerPlay *play, float progress)
{
    const float arrival = stage_phase(progress, 0.03F, 0.2F);
    StageNode *crest = stage_add(card, (StageNode){.paint = paint_glow});
    add_stars(crest, picture_size(card), career_goals_won(&play->career, play->career.room),
              stage_ease_out(arrival) + 0.6F * stage_ease_there_and_back(arrival));
    add_confetti(crest, play->celebration, play->news.cleared_room ? 120 : 54);
}

static void add_words(StageNode *card, const CareerPlay *play)
{
    const Room *room = room_in_play(play);
    Words titles = {{0}};
    const char *task = NULL;
    int32_t count = 0;
    for (size_t i = 0; i < ROOM_GOALS; i++) {
        if (play->news.won[i]) {
            task = count++ ? _("You won them in the same round.") : _(room->goals[i].task);
            words_list(&titles, _(room->goals[i].title));
        }
    }
    const bool is_cleared = play->news.cleared_room;
    /* TRANSLATORS: the goal's name, or a list of names. */
    const Words last = words(PLURAL("The last goal: %s", "The last goals: %s", count), titles.text);
    StageNode *column = add_column(card, 0);
    add_heading(column, is_cleared ? _("ROOM CLEARED") : PLURAL("GOAL WON", "GOALS WON", count),
                centred(bold_text(18, COLOR_GOOD)));
    add_text(column, is_cleared ? _(room->name) : titles.text,
             centred(serif_text(frame_of(card)->is_cramped ? 38 : 50, COLOR_GOLD_LIGHT)));
    add_text(column, is_cleared ? last.text : task, centred(body_text(20, COLOR_DIM)));
}

static void add_prize(StageNode *row, Reward reward, const char *name)
{
    StageNode *box = add_box(row, 6);
    box->layout.padding = (StagePoint){8, 10};
    box->layout.width = 200;
    add_prize_picture(box, reward, picture_size(box));
    add_text(box, name, centred(bold_text(19, COLOR_TEXT)));
}

static void add_prizes(StageNode *card, const CareerPlay *play)
{
    const Room *room = room_in_play(play);
    StageNode *row = add_row(card, 8);
    row->layout.justify = STAGE_MIDDLE;
    add_prize(row, REWARD_NONE, words_of_prize(play->news.prize).text);
    for (size_t i = 0; i < ROOM_GOALS; i++)
        if (play->news.won[i] && room->goals[i].reward != REWARD_NONE)
            add_prize(row, room->goals[i].reward, _(reward_info(room->goals[i].reward)->name));
    if (play->news.cleared_room)
        add_prize(row, room->felt, _(reward_info(room->felt)->name));
}

static void add_buttons(StageNode *card, const CareerPlay *play)
{
    const RoomId room = play->career.room;
    const bool is_cleared = play->news.cleared_room;
    const bool may_stay = is_cleared && room < ROOM_FINAL;
    const bool waiting = !live_is_idle(&play->live);
    /* TRANSLATORS: a button that leads to the next room, whose name this is. */
    const Words label = may_stay ? words(_("On to %s"), _(room_info(room + 1)->name))
                                 : words("%s", C_("a button that takes a prize", "Collect"));
    StageNode *row = stage_add(
        card, (StageNode){.layout = {STAGE_ROW, 10, .justify = STAGE_MIDDLE, .height = 60}});
    if (may_stay)
        add_button(row, (Button){"Stay", _("Stay here"), .handler = collect, .waiting = waiting})
            ->layout.width = 170;
    add_button(row, (Button){"Collect", label.text, .style = BUTTON_PRIMARY, .text_size = 22,
                             .handler = collect, .value = is_cleared, .is_default = true,
                             .waiting = waiting})
        ->layout.width = 320;
}

void award_describe(CareerPlay *play, Frame *frame)
{
    const float progress = stage_tween_progress(play->celebration, frame_seconds(frame));
    const float arrived = stage_ease_out(stage_phase(progress, 0, 0.1F));
    StageNode *bar = frame->moves->parent->parent;
    frame->view->box.fill = bar->box.fill = stage_fade(STAGE_BLACK, 0.6F * arrived);
    StageNode *room = add_scroller(frame->view, "award", 0);
    room->layout.padding = (StagePoint){MARGIN, MARGIN};
    room->layout.justify = STAGE_MIDDLE;
    const float height = stage_ui_room(&frame->shell->ui, room->id).y - 2 * MARGIN;
    StageNode *card = stage_add(
        room,
        (StageNode){.id = "award card",
                    .role = STAGE_ROLE_DIALOG,
                    .layout = {.gap = frame->is_cramped ? 10 : 22,
                               .padding = {20, frame->is_cramped ? 16 : 32},
                               .most_width = 680,
                               .most_height = height / frame->text_scale,
                               .shift.y = 30 * (1 - arrived),
                               .shrinks = true},
                    .box = {24, 0xFF143024U, 0xFF0B0F0DU, .line = COLOR_GOLD, .line_width = 2},
                    .faded = 1 - arrived});
    add_crest(card, play, progress);
    add_words(card, play);
    add_prizes(card, play);
    /* What a screen reader says as it opens: all but the buttons. */
    Words news;
    stage_node_label(card, news.text, sizeof news.text);
    card->label = stage_tree_keep(card->tree, news.text);
    add_buttons(card, play);
}
