/* The middle of the bar: chips, moves and Deal. Whatever starts a round has a place of its own, so
 * a late click on a move cannot. The engine decides what is enabled, and gives the reasons. */
#include "game/betting.h"
#include "game/coaching.h"
#include "game/drill.h"
#include "game/replay.h"
#include "game/screen/widgets.h"

#include <math.h>

static const float BUTTON_HEIGHT = 60;
static const float MOVES_WIDTH = 636;
static const float WIDEST_MOVE = 150;
static const float CHIP_SIZE = 64;
static const float CHIP_PITCH = 78;
static const float CLEAR_WIDTH = 100;

static StageRect row_of(const Frame *frame, float width)
{
    return stage_rect_around((StagePoint){frame->width / 2, frame->height - BAR_HEIGHT / 2}, width,
                             BUTTON_HEIGHT);
}

static StageRect move_place(const Frame *frame, int32_t index, int32_t count)
{
    return part_of(row_of(frame, fminf(MOVES_WIDTH, (float)count * WIDEST_MOVE)), index, count);
}

static void draw_starter(Frame *frame, Button button)
{
    const StageRect row = row_of(frame, MOVES_WIDTH);
    button.style = BUTTON_PRIMARY;
    button.text_size = 23;
    button.is_default = true;
    widget_button(frame, (StageRect){row.x + row.w + 16, row.y, 138, row.h}, button);
}

static void draw_chip(Frame *frame, StageRect area, BjTenths value)
{
    const int32_t chips = (int32_t)(value / BJ_TENTHS_PER_CHIP);
    const Words why_not = betting_why_not_add(frame->game, chips);
    const StageName name = stage_name("Chip %d", chips);
    const StageControlState state =
        widget_control(frame, area,
                       &(Button){name.text, .handler = betting_add, .value = chips,
                                 .why_not = why_not.text, .waiting = !game_is_calm(frame->game)});
    area.y += state.pressed ? 1 : state.hovered ? -4 : 0;
    stage_image(frame->picture, art_chip_top(value).text, area,
                why_not.text[0] ? 0xFF5A5A5AU : STAGE_WHITE);
    if (state.focused)
        widget_focus_ring(frame, area, area.w / 2);
}

static void draw_betting(Frame *frame)
{
    const Game *game = frame->game;
    const BjTenths most = (BjTenths)game->live.view.rules.max_bet * BJ_TENTHS_PER_CHIP;
    int32_t first = 0;
    while (art_chip_value(first) < BJ_TENTHS_PER_CHIP)
        first++;
    int32_t end = ART_CHIP_VALUES;
    while (art_chip_value(end - 1) > most)
        end--;

    const float count = (float)(end - first);
    const float pitch = fminf(CHIP_PITCH, (MOVES_WIDTH - CLEAR_WIDTH) / count);
    const float size = fminf(CHIP_SIZE, pitch - 3);
    const StageRect row = row_of(frame, count * pitch + CLEAR_WIDTH);
    for (int32_t i = first; i < end; i++) {
        const StagePoint centre = {row.x + (float)(i - first) * pitch + size / 2,
                                   stage_centre(row).y};
        draw_chip(frame, stage_rect_around(centre, size, size), art_chip_value(i));
    }
    widget_button(frame,
                  (StageRect){row.x + row.w - CLEAR_WIDTH + 4, row.y + 8, CLEAR_WIDTH - 4, 44},
                  (Button){.label = "Clear",
                           .text_size = 18,
                           .handler = betting_clear,
                           .key = 'c',
                           .why_not = game->live.offer == 0 ? "There is no bet to clear." : NULL,
                           .waiting = !game_is_calm(game)});
    draw_starter(frame, (Button){.label = "Deal",
                                 .handler = betting_deal,
                                 .why_not = betting_why_not_deal(game).text,
                                 .waiting = !game_is_calm(game)});
}

static void draw_quiz(Frame *frame)
{
    const bool waiting = !game_is_calm(frame->game);
    for (int32_t i = 0; i < QUIZ_ANSWERS; i++) {
        const int32_t count = frame->game->coaching.quiz_lowest + i;
        widget_button(frame, move_place(frame, i, QUIZ_ANSWERS),
                      (Button){.name = stage_name("Count %d", count).text,
                               .label = words_of_value(count, 0).text,
                               .text_size = 23,
                               .handler = coaching_answer_quiz,
                               .value = count,
                               .waiting = waiting});
    }
    draw_starter(frame, (Button){.label = "Skip", .handler = betting_deal, .waiting = waiting});
}

static StageKey key_for(BjCommandKind move)
{
    static const StageKey KEYS[BJ_MOVE_KINDS] = {
        [BJ_HIT] = 'h',       [BJ_STAND] = 's',  [BJ_DOUBLE] = 'd', [BJ_SPLIT] = 'p',
        [BJ_SURRENDER] = 'r', [BJ_INSURE] = 'y', [BJ_DECLINE] = 'n'};
    return KEYS[move];
}

static void draw_move(Frame *frame, StageRect area, BjCommandKind move, const BjAdvice *advice)
{
    Game *game = frame->game;
    const bool drilling = game->mode == MODE_DRILL;
    const BjTable *table = drilling ? game->drill.table : session_table(game->session);
    BjMessage why = {{0}};
    const bool legal = table && bj_table_check(table, (BjCommand){.kind = move}, &why) == BJ_OK;
    Button button = {.label = word_for_move(move),
                     .text_size = 21,
                     .handler = drilling ? drill_answer : betting_play,
                     .value = (int32_t)move,
                     .key = key_for(move),
                     .why_not = legal ? NULL : why.text,
                     .waiting =
                         !game_is_calm(game) || (drilling && (game->drill.answered || !table))};
    if (drilling && game->drill.answered && move == game->drill.question.answer)
        button.style = BUTTON_CHOSEN;
    Words value = {{0}};
    if (advice && legal) {
        const double chips = advice->odds.value[move] * (double)advice->bet / BJ_TENTHS_PER_CHIP;
        value = words_of_value(chips, advice->bet < 1000 ? 2 : 0);
        button.detail_color = color_of_sign(chips);
        button.style = move == advice->odds.best ? BUTTON_PRIMARY : BUTTON_PLAIN;
    }
    button.detail = value.text;
    widget_button(frame, area, button);
}

static void draw_moves(Frame *frame)
{
    Game *game = frame->game;
    const BjView *view = &game_scene(game)->view;
    /* Until the cards land, the buttons must not give away that an ace is coming. */
    const bool insuring = view->phase == BJ_PHASE_INSURANCE && !scene_is_behind(game_scene(game));
    BjCommandKind moves[BJ_MOVE_KINDS];
    int32_t count = 0;
    for (BjCommandKind move = BJ_HIT; move <= BJ_DECLINE; move++)
        if (bj_rules_offer(&view->rules, move) && (move >= BJ_INSURE) == insuring)
            moves[count++] = move;
    const BjAdvice *advice = coaching_hint(game);
    for (int32_t i = 0; i < count; i++)
        draw_move(frame, move_place(frame, i, count), moves[i], advice);
}

static void draw_hint_button(Frame *frame)
{
    const Game *game = frame->game;
    if (coaching_hint_is_wanted(game))
        return;
    widget_button(frame,
                  (StageRect){frame->table_width - 132, frame->height - BAR_HEIGHT - 46, 112, 44},
                  (Button){.label = "Hint",
                           .icon = "hint",
                           .text_size = 18,
                           .handler = coaching_ask_hint,
                           .key = 'a',
                           .waiting = !game_is_calm(game)});
}

static void watch_again(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    const PastRound round = game->replay.round;
    replay_start(game, &round);
}

void play_controls_draw(Frame *frame)
{
    const Game *game = frame->game;
    const bool calm = game_is_calm(game);
    if (game->mode == MODE_REPLAY) {
        if (calm && replay_is_over(game))
            draw_starter(frame, (Button){.label = "Again", .handler = watch_again});
    } else if (game->mode == MODE_DRILL && game->drill.exhausted) {
        draw_starter(frame, (Button){.label = "Done", .handler = game_return});
    } else if (game->mode == MODE_DRILL) {
        draw_moves(frame);
        if (calm && game->drill.answered)
            draw_starter(frame, (Button){.label = "Next", .handler = drill_next});
    } else if (coaching_is_quizzing(game)) {
        draw_quiz(frame);
    } else if (game->live.view.phase == BJ_PHASE_BETTING && !scene_is_behind(&game->live)) {
        draw_betting(frame);
    } else {
        draw_moves(frame);
        draw_hint_button(frame);
    }
}
