/* The table's voice: a plate on the rail, below every card. */
#include "game/betting.h"
#include "game/coaching.h"
#include "game/drill.h"
#include "game/replay.h"
#include "game/screen/frame.h"

#include <math.h>

static const float WIDEST = 960;
static const float SIDE_ROOM = 160; /* for the count and the Hint button */
static const StagePoint PADDING = {20, 5};

enum { MOST_LINES = 2 };

typedef struct {
    Words text[MOST_LINES];
    StageColor color[MOST_LINES];
    int32_t count;
} Message;

/* What is added first matters most: the rest is dropped once the plate is full. */
static void add(Message *message, Words text, StageColor color)
{
    if (text.text[0] && message->count < MOST_LINES) {
        message->text[message->count] = text;
        message->color[message->count++] = color;
    }
}

static Words playing_prompt(const BjView *view)
{
    Words prompt = {{0}};
    if (view->hand_count > 1)
        prompt = words("Hand %d of %d.", view->active + 1, view->hand_count);
    else if (view->insurance > 0 && view->hands[0].count == 2)
        prompt =
            words("No blackjack, so insurance loses %s.", words_of_amount(view->insurance).text);
    if (bj_moves_have(view->legal, BJ_SPLIT))
        words_join(&prompt, " ",
                   words("Split this pair into two hands, for another %s?",
                         words_of_amount(view->opening_bet).text)
                       .text);
    return prompt;
}

static Words betting_prompt(const Game *game)
{
    const BjView *view = &game->live.view;
    const bool can_bet = bj_moves_have(view->legal, BJ_BET);
    if (view->hand_count == 0)
        return words(can_bet ? "Place your bet, then deal." : "Buy in to play.");
    Words prompt = words_of_result(view);
    if (view->shuffle_due && view->rules.penetration > 0)
        words_join(&prompt, " ", "The cut card is out.");
    if (can_bet && view->funds < view->opening_bet && game->bet == view->funds / BJ_TENTHS_PER_CHIP)
        words_join(
            &prompt, " ",
            words("Your bet drops to %s, all that you can cover.", words_of_count(game->bet).text)
                .text);
    return prompt;
}

static Words prompt_for(const Game *game)
{
    const BjView *view = &game->live.view;
    if (view->phase == BJ_PHASE_INSURANCE)
        return words("Insurance, for %s? It pays 2 to 1 if the dealer has blackjack.",
                     words_of_amount(view->insurance_cost).text);
    return view->phase == BJ_PHASE_PLAYING ? playing_prompt(view) : betting_prompt(game);
}

static void add_live(Message *message, Game *game)
{
    if (coaching_is_quizzing(game)) {
        add(message, words("Before the deal: what is the running count?"), COLOR_GOLD_LIGHT);
        return;
    }
    if (scene_is_behind(&game->live) || game->trouble.kind != FAILURE_NONE)
        return;
    const Words refusal =
        game->typing_bet && game->bet > 0 ? betting_why_not_deal(game) : (Words){{0}};
    if (refusal.text[0]) {
        add(message, refusal, COLOR_BAD);
        return;
    }
    const Words prompt = prompt_for(game);
    const Words remark = coaching_remark(game);
    const BjAdvice *advice = coaching_hint(game);
    if (!advice || !remark.text[0])
        add(message, prompt, COLOR_TEXT);
    add(message, remark, COLOR_BAD);
    if (advice)
        add(message, words("%s", advice->reason.text), COLOR_GOLD_LIGHT);
}

static Message compose(const Frame *frame)
{
    Game *game = frame->game;
    const bool landed = !scene_is_behind(game_scene(game));
    const Drill *drill = &game->drill;
    Message message = {0};
    add(&message, frame->why, COLOR_GOLD_LIGHT);
    add(&message, game->notice, game->notice_color);
    if (frame->why.text[0])
        return message;
    if (game->mode == MODE_LIVE) {
        add_live(&message, game);
    } else if (game->mode == MODE_REPLAY) {
        const Words remark = replay_remark(game);
        if (!remark.text[0] || !landed || !replay_is_over(game))
            add(&message, replay_caption(game), COLOR_GOLD_LIGHT);
        add(&message, remark, COLOR_BAD);
        if (landed && replay_is_over(game))
            add(&message, words_of_result(&game->aside.view), COLOR_TEXT);
    } else if (landed) {
        const bool right = drill->given == drill->question.answer || drill->exhausted;
        add(&message, drill_caption(game),
            !drill->answered ? COLOR_TEXT : color_of_sign(right ? 1 : -1));
        add(&message, drill_reason(game), COLOR_GOLD_LIGHT);
    }
    return message;
}

void message_draw(Frame *frame)
{
    const Message message = compose(frame);
    if (message.count == 0)
        return;
    /* Beside an open panel there is no width to spare, but the table has left room above. */
    const bool squeezed = frame->drawer > 0.5F;
    const float room = squeezed ? frame->width - DRAWER_WIDTH - 24 : frame->width - 2 * SIDE_ROOM;
    StageTextStyle style = centred(within(fminf(room, WIDEST) - 2 * PADDING.x, body_text(19, 0)));
    StagePoint size = {0};
    for (int32_t i = 0; i < message.count; i++) {
        const StagePoint part = stage_paragraph_size(frame->picture, message.text[i].text, style);
        size = (StagePoint){fmaxf(size.x, part.x), size.y + part.y};
    }

    const Scene *scene = game_scene(frame->game);
    const StagePen pen = frame->picture->pen;
    if (frame->game->mode != MODE_REPLAY) /* whose caption is there throughout */
        frame->picture->pen.opacity = stage_tween_progress(scene->settling, frame->scene_time);
    const float bottom = frame->height - BAR_HEIGHT - stage_mix(1, 54, frame->drawer);
    StagePoint at = {frame->table_width / 2, bottom - size.y - PADDING.y};
    stage_box(frame->picture,
              (StageRect){at.x - size.x / 2 - PADDING.x, at.y - PADDING.y, size.x + 2 * PADDING.x,
                          size.y + 2 * PADDING.y},
              (StageBox){.radius = 20,
                         .fill = 0xF20E100FU,
                         .line = stage_fade(COLOR_GOLD, 0.45F),
                         .line_width = 1});
    for (int32_t i = 0; i < message.count; i++) {
        style.color = message.color[i];
        at.y += stage_paragraph(frame->picture, message.text[i].text, at, style);
    }
    frame->picture->pen = pen;
}
