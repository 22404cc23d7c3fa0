#include "game/modes/planner/plan.h"

#include "game/counting/count_words.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"
#include "game/screen/widgets.h"

enum { ROWS = 10, ROWS_BEFORE_ADVANTAGE = 3 };

static const float ROW_HEIGHT = 42;
static const double LEAST_SHARE = 0.001; /* the share of rounds that a count needs to be listed */

/* Where each column ends. */
static const float COUNT_X = 74, SHARE_X = 170, EDGE_X = 270, BET_X = 296;

typedef struct {
    int32_t first, last;
    int32_t first_ahead; /* from here up, the player has the edge */
} Listed;

static double share_at(const Plan *plan, int32_t count)
{
    return (double)bj_estimate_at(&plan->simulation.by_count, count).rounds /
           (double)simulation_rounds(&plan->simulation);
}

static Listed listed(const Plan *plan)
{
    Listed counts = {-BJ_FURTHEST_COUNT, BJ_FURTHEST_COUNT, 0};
    while (counts.first < counts.last && share_at(plan, counts.first) < LEAST_SHARE)
        counts.first++;
    while (counts.last > counts.first && share_at(plan, counts.last) < LEAST_SHARE)
        counts.last--;
    counts.first_ahead = counts.first;
    double best = 0, above = 0;
    for (int32_t count = counts.last; count >= counts.first; count--) {
        above += share_at(plan, count) * bj_estimate_at(&plan->simulation.by_count, count).mean;
        if (above >= best || count == counts.last)
            counts.first_ahead = count;
        best = above > best ? above : best;
    }
    return counts;
}

void bet_list_scroll(void *context, int32_t rows)
{
    Plan *plan = context;
    plan->top_count += rows;
    plan->is_scrolled = true;
}

static void draw_figure(Frame *frame, StageRect row, float x, const char *text,
                        StageTextStyle style)
{
    stage_text(frame->picture, text, (StagePoint){row.x + x, stage_centre(row).y},
               flush_right(style));
}

static void draw_bet(Plan *plan, Frame *frame, StageRect row, int32_t count)
{
    const int32_t wanted = bj_ramp_bet(plan_ramp(plan), count);
    const int32_t bet = wanted < plan_most_bet(plan) ? wanted : plan_most_bet(plan);
    const StageRect place = {row.x + BET_X, row.y + 3, 190, row.h - 6};
    widget_button(frame, (StageRect){place.x, place.y, 42, place.h},
                  (Button){stage_name("Lower %d", count).text, .icon = "minus",
                           .handler = plan_lower_bet, .value = count,
                           .why_not = bet > 0 ? NULL : "You only watch at this count."});
    stage_text(frame->picture,
               bet > 0 ? words_of_count((int64_t)bet * plan->rules.min_bet).text : "Watch",
               stage_centre(place),
               centred(within(100, bold_text(20, bet > 1 ? COLOR_GOLD_LIGHT : COLOR_TEXT))));
    widget_button(
        frame, (StageRect){place.x + place.w - 42, place.y, 42, place.h},
        (Button){stage_name("Raise %d", count).text, .icon = "plus", .handler = plan_raise_bet,
                 .value = count,
                 .why_not = bet < plan_most_bet(plan) ? NULL : "That is the table's limit."});
}

static void draw_row(Plan *plan, Frame *frame, StageRect row, int32_t count)
{
    const BjEstimate estimate = bj_estimate_at(&plan->simulation.by_count, count);
    stage_fill(frame->picture, (StageRect){row.x + 16, row.y, BET_X + 174, 1}, COLOR_RAISED);
    draw_figure(frame, row, COUNT_X, words_of_running(count).text, bold_text(20, COLOR_TEXT));
    draw_figure(frame, row, SHARE_X, words("%.1f%%", 100 * share_at(plan, count)).text,
                body_text(19, COLOR_DIM));
    draw_figure(
        frame, row, EDGE_X,
        estimate.rounds > 0 ? words("%s%%", words_of_value(100 * estimate.mean, 1).text).text : "–",
        body_text(19, color_of_sign(estimate.mean)));
    draw_bet(plan, frame, row, count);
}

static void draw_rows(Plan *plan, Frame *frame, StageRect area)
{
    const Listed counts = listed(plan);
    if (!plan->is_scrolled)
        plan->top_count = counts.first_ahead - ROWS_BEFORE_ADVANTAGE;
    if (plan->top_count > counts.last - ROWS + 1)
        plan->top_count = counts.last - ROWS + 1;
    if (plan->top_count < counts.first)
        plan->top_count = counts.first;
    for (int32_t i = 0; i < ROWS && plan->top_count + i <= counts.last; i++)
        draw_row(plan, frame,
                 (StageRect){area.x, area.y + ROW_HEIGHT * (float)i, area.w, ROW_HEIGHT},
                 plan->top_count + i);
    const float x = area.x + area.w - 50;
    widget_button(frame, (StageRect){x, area.y + 3, 40, 78},
                  (Button){"Page up", .icon = "up", .handler = bet_list_scroll, .value = -ROWS / 2,
                           .key = STAGE_KEY_PAGE_UP, .style = BUTTON_BARE,
                           .why_not = plan->top_count > counts.first
                                          ? NULL
                                          : "Lower counts hardly ever come."});
    widget_button(frame, (StageRect){x, area.y + ROWS * ROW_HEIGHT - 81, 40, 78},
                  (Button){"Page down", .icon = "down", .handler = bet_list_scroll,
                           .value = ROWS / 2, .key = STAGE_KEY_PAGE_DOWN, .style = BUTTON_BARE,
                           .why_not = plan->top_count + ROWS <= counts.last
                                          ? NULL
                                          : "Higher counts hardly ever come."});
}

void bet_list_draw(Plan *plan, Frame *frame, StageRect area)
{
    page_box(frame, area);
    const StageRect head = {area.x, area.y + 4, area.w, ROW_HEIGHT};
    const StageTextStyle style = bold_text(18, COLOR_GOLD);
    draw_figure(frame, head, COUNT_X, "Count", style);
    draw_figure(frame, head, SHARE_X, "Rounds", style);
    draw_figure(frame, head, EDGE_X, "Edge", style);
    draw_figure(frame, head, BET_X + 110, "Bet", style);
    if (simulation_rounds(&plan->simulation) > 0 && plan_ramp(plan)->step_count > 0)
        draw_rows(plan, frame, (StageRect){area.x, head.y + head.h, area.w, ROWS * ROW_HEIGHT});

    const StageRect foot = {area.x + 16, area.y + area.h - 60, area.w - 32, 46};
    stage_text(frame->picture, "Count:units", (StagePoint){foot.x, stage_centre(foot).y},
               body_text(18, COLOR_DIM));
    widget_field(frame, (StageRect){foot.x + 110, foot.y, foot.w - 110, foot.h}, &plan->ramp_text,
                 (Button){"Ramp", .handler = typed_enter, .acts_on_leaving = true});
}
