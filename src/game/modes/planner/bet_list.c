#include "game/modes/planner/plan.h"

#include "game/counting/count_words.h"
#include "game/screen/widgets.h"

#include <math.h>

enum { LEAST_ROWS = 7, ROWS_BEFORE_ADVANTAGE = 3 };

static const char *const LIST = "bets";
static const double LEAST_SHARE = 0.001; /* the share of rounds that a count needs to be listed */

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

static void add_cell(StageNode *row, const char *text, StageTextStyle style)
{
    add_line(row, text, flush_right(style))->layout.grow = 1;
}

/* The last cell of a row. */
static StageNode *add_bet_cell(StageNode *row)
{
    return stage_add(
        row, (StageNode){.layout = {STAGE_ROW, .padding = {16, 2}, .width = 200, .grow = 2.3F}});
}

static void add_step(StageNode *cell, Button button)
{
    add_button(cell, button)->layout.height = 36;
}

static void add_bet(const Plan *plan, StageNode *row, int32_t count)
{
    const int32_t wanted = bj_ramp_bet(plan_ramp(plan), count);
    const int32_t bet = wanted < plan_most_bet(plan) ? wanted : plan_most_bet(plan);
    const Words at = words_of_running(count);
    const Words shown = bet > 0 ? words_of_count((int64_t)bet * plan->rules.min_bet)
                                : words("%s", C_("in place of a bet", "Watch"));
    StageNode *cell = add_bet_cell(row);
    add_step(cell, (Button){stage_name("Lower %d", count).text, .icon = "minus",
                            .spoken = words(_("Bet less at a count of %s"), at.text).text,
                            .reading = shown.text, .handler = plan_lower_bet, .value = count,
                            .why_not = bet > 0 ? NULL : _("You only watch at this count.")});
    add_line(cell, shown.text, centred(bold_text(20, bet > 1 ? COLOR_GOLD_LIGHT : COLOR_TEXT)))
        ->layout.grow = 1;
    add_step(
        cell,
        (Button){stage_name("Raise %d", count).text, .icon = "plus",
                 .spoken = words(_("Bet more at a count of %s"), at.text).text,
                 .reading = shown.text, .handler = plan_raise_bet, .value = count,
                 .why_not = bet < plan_most_bet(plan) ? NULL : _("That is the table's limit.")});
}

static void add_count(const Plan *plan, StageNode *table, int32_t count)
{
    const BjEstimate estimate = bj_estimate_at(&plan->simulation.by_count, count);
    const Words at = words_of_running(count), share = words_of_percent(share_at(plan, count), 1);
    const Words edge = estimate.rounds > 0 ? words_of_signed_percent(estimate.mean, 1) : words("–");
    add_rule(table)->box.fill = COLOR_RAISED;
    StageNode *row = add_row(table, 10);
    /* TRANSLATORS: a row of the planner, for a screen reader. The last two are percentages. */
    const Words label = words(_("Count %s: %s of rounds, edge %s"), at.text, share.text, edge.text);
    row->role = STAGE_ROLE_GROUP;
    row->label = stage_tree_keep(row->tree, label.text);
    add_cell(row, at.text, bold_text(20, COLOR_TEXT));
    add_cell(row, share.text, body_text(19, COLOR_DIM));
    add_cell(row, edge.text, body_text(19, color_of_sign(estimate.mean)));
    add_bet(plan, row, count);
}

static void add_counts(Plan *plan, StageNode *table, StageNode *pager, int32_t rows)
{
    const Listed counts = listed(plan);
    if (!plan->is_scrolled)
        plan->top_count = counts.first_ahead - ROWS_BEFORE_ADVANTAGE;
    if (plan->top_count > counts.last - rows + 1)
        plan->top_count = counts.last - rows + 1;
    if (plan->top_count < counts.first)
        plan->top_count = counts.first;
    for (int32_t count = plan->top_count; count < plan->top_count + rows && count <= counts.last;
         count++)
        add_count(plan, table, count);
    add_button(pager, (Button){"Page up", .icon = "up", .spoken = _("Show lower counts"),
                               .handler = bet_list_scroll, .value = -rows / 2,
                               .key = STAGE_KEY_PAGE_UP, .style = BUTTON_BARE,
                               .why_not = plan->top_count > counts.first
                                              ? NULL
                                              : _("Lower counts hardly ever come.")})
        ->layout.height = 78;
    add_spacer(pager);
    add_button(pager, (Button){"Page down", .icon = "down", .spoken = _("Show higher counts"),
                               .handler = bet_list_scroll, .value = rows / 2,
                               .key = STAGE_KEY_PAGE_DOWN, .style = BUTTON_BARE,
                               .why_not = plan->top_count + rows <= counts.last
                                              ? NULL
                                              : _("Higher counts hardly ever come.")})
        ->layout.height = 78;
}

static void add_head(StageNode *table, float height)
{
    const StageTextStyle style = bold_text(18, COLOR_GOLD);
    StageNode *head = add_row(table, 10);
    head->role = STAGE_ROLE_GROUP;
    head->layout.height = height;
    add_cell(head, C_("the count of the cards", "Count"), style);
    /* TRANSLATORS: over the share of rounds that have each count. Room is short. */
    add_cell(head, C_("a share", "Rounds"), style);
    add_cell(head, C_("the count", "Edge"), style);
    add_line(add_bet_cell(head), C_("the count", "Bet"), centred(style))->layout.grow = 1;
}

static void add_list(Plan *plan, StageNode *box)
{
    const float scale = box->tree->text_scale;
    const float head = 26 * scale, pitch = 1 + fmaxf(40, 8 + 24 * scale);
    StageNode *row = add_row(box, 0);
    row->layout.grow = 1;
    StageNode *room = add_scroller(row, LIST, 0), *pager = add_column(row, 0);
    room->layout.height = head + LEAST_ROWS * pitch;
    pager->layout.padding.y = head;
    /* It floats, so that the rows that fit the room do not in turn decide the room. */
    StageNode *table = add_table(room, 0);
    table->layout.floats = table->layout.shrinks = true;
    add_head(table, head);
    const float height = fmaxf(stage_ui_room(&plan->shell->ui, LIST).y, room->layout.height);
    if (simulation_rounds(&plan->simulation) > 0 && plan_ramp(plan)->step_count > 0)
        add_counts(plan, table, pager, (int32_t)((height - head + 0.5F) / pitch));
}

StageNode *add_bet_list(Plan *plan, StageNode *parent)
{
    StageNode *box = add_box(parent, 4);
    box->layout.padding = (StagePoint){14, 10};
    add_list(plan, box);
    StageNode *foot = add_row(box, 12);
    /* TRANSLATORS: the ramp is the list of what to bet at each count. */
    const char *name = _("Your ramp");
    add_line(foot, name, bold_text(18, COLOR_GOLD));
    add_field(foot, &plan->ramp_text,
              (Button){"Ramp", .spoken = name, .handler = typed_enter, .acts_on_leaving = true})
        ->layout.grow = 1;
    /* TRANSLATORS: "2:4" is typed just so in every language. */
    add_text(box, _("2:4 means: from a count of +2, bet 4 times the minimum."),
             body_text(17, COLOR_DIM));
    return box;
}
