/* The counter's figures, at a table with a cut card. */
#include "game/coaching.h"
#include "game/screen/frame.h"

static const float LINE_HEIGHT = 22;
static const float PLATE_WIDTH = 146;

typedef struct {
    const char *label;
    Words figure;
} Line;

static Words next_edge(Game *game)
{
    const BjRoundEdge *edge = oracle_next_edge(game->oracle, game->coaching.bet_moment,
                                               &game->coaching.at_bet, &game->live.view.rules);
    if (!edge)
        return words("…");
    return words("%s%s%%", edge->approximate ? "≈" : "", words_of_value(edge->value * 100, 2).text);
}

void count_draw(Frame *frame)
{
    Game *game = frame->game;
    const BjRules *rules = &game->live.view.rules;
    if (game->mode != MODE_LIVE || rules->penetration == 0 || coaching_hides_count(game))
        return;
    const BjCount count = bj_coach_count(&game->coaching.shown, rules);
    Line lines[4];
    int32_t shown = 0;
    if (game_setting(game, SETTING_SHOW_RUNNING))
        lines[shown++] = (Line){"Running", words_of_value(count.running, 0)};
    if (game_setting(game, SETTING_SHOW_TRUE))
        lines[shown++] = (Line){"True", words_of_value(count.true_count, 1)};
    if (game_setting(game, SETTING_SHOW_DECKS))
        lines[shown++] = (Line){"Decks", words("%.1f", count.decks_left)};
    if (game_setting(game, SETTING_SHOW_EDGE))
        lines[shown++] = (Line){"Edge", next_edge(game)};
    if (shown == 0)
        return;

    /* Beside an open panel the message needs the corner, so the plate moves up out of its way. */
    const float height = (float)shown * LINE_HEIGHT + 14;
    const float bottom = frame->height - BAR_HEIGHT - stage_mix(2, 150, frame->drawer);
    const StageRect plate = {10, bottom - height, PLATE_WIDTH, height};
    stage_box(frame->picture, plate,
              (StageBox){.radius = 11, .fill = 0xF20E100FU, .line = COLOR_RULE, .line_width = 1});
    for (int32_t i = 0; i < shown; i++) {
        const float y = plate.y + 7 + LINE_HEIGHT * ((float)i + 0.5F);
        stage_text(frame->picture, lines[i].label, (StagePoint){plate.x + 10, y},
                   body_text(17, COLOR_DIM));
        stage_text(frame->picture, lines[i].figure.text, (StagePoint){plate.x + plate.w - 10, y},
                   flush_right(bold_text(17, COLOR_TEXT)));
    }
}
