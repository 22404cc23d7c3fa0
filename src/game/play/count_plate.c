#include "game/play/count_plate.h"

#include "game/play/counting.h"
#include "game/worker/sums.h"

static const float LINE_HEIGHT = 22;
static const float PLATE_WIDTH = 146;

typedef struct {
    const char *label;
    Words figure;
} Line;

static Words next_edge(LiveTable *live)
{
    const BjRoundEdge *edge = sums_next_edge(live->shell->worker, live->counting.bet_moment,
                                             &live->counting.at_bet, &live_view(live)->rules);
    if (!edge)
        return words("…");
    return words("%s%s%%", edge->approximate ? "≈" : "", words_of_value(edge->value * 100, 2).text);
}

void count_plate_draw(LiveTable *live, Frame *frame)
{
    const BjRules *rules = &live_view(live)->rules;
    if (rules->penetration == 0 || counting_is_hidden(live))
        return;
    const BjCount count = bj_coach_count(&live->counting.shown, rules);
    Line lines[4];
    int32_t shown = 0;
    if (shell_setting(live->shell, SETTING_SHOW_RUNNING))
        lines[shown++] = (Line){"Running", words_of_value(count.running, 0)};
    if (shell_setting(live->shell, SETTING_SHOW_TRUE))
        lines[shown++] = (Line){"True", words_of_value(count.true_count, 1)};
    if (shell_setting(live->shell, SETTING_SHOW_DECKS))
        lines[shown++] = (Line){"Decks", words("%.1f", count.decks_left)};
    if (shell_setting(live->shell, SETTING_SHOW_EDGE))
        lines[shown++] = (Line){"Edge", next_edge(live)};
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
