#include "game/modes/planner/plan.h"

#include "game/screen/nodes.h"

#include <math.h>

enum { ROUNDS = 100 };

static Words words_of_risk(double risk)
{
    if (risk >= 1)
        return words("%s", C_("a risk", "Certain"));
    return risk < 0.001 ? words("< %s", words_of_percent(0.001, 1).text)
                        : words_of_percent(fmin(risk, 0.99), risk < 0.0995 ? 1 : 0);
}

static Words words_of_win(double chips)
{
    return fabs(chips) < 100 ? words_of_value(chips, fabs(chips) < 10 ? 2 : 1)
                             : words_of_change(llround(chips) * BJ_TENTHS_PER_CHIP);
}

static StageNode *add_figures(const Plan *plan, StageNode *parent)
{
    const BjOutlook *outlook = &plan->outlook;
    const double unit = plan->rules.min_bet;
    const struct {
        Words figure;
        const char *caption;
    } figures[] = {
        {words_of_win(ROUNDS * outlook->estimate.mean * unit), _("Win per 100 rounds")},
        {words("±%s", words_of_count(llround(sqrt(ROUNDS) * outlook->estimate.stddev * unit)).text),
         /* TRANSLATORS: how far luck usually moves the result: one standard deviation. */
         _("Swing in 100 rounds")},
        {words_of_risk(bj_risk_of_ruin(outlook, plan_bankroll(plan) / unit)),
         _("Risk of losing it all")},
    };
    StageNode *grid = add_grid(parent, 8, 180);
    for (int32_t i = 0; i < LENGTH(figures); i++)
        add_figure(grid, plan->has_outlook ? figures[i].figure.text : "…", figures[i].caption)
            ->layout.grow = 1;
    /* A screen reader says them once they have stopped changing, each with its caption. */
    const bool is_final = plan->has_outlook && plan->simulation.progress >= 1;
    for (StageNode *box = grid->first; box && is_final; box = box->next)
        make_news(box);
    return grid;
}

static Words summary_of(const Plan *plan)
{
    const BjOutlook *outlook = &plan->outlook;
    Words list =
        words(_("Average bet %s"), words_of_price(outlook->average_bet * plan->rules.min_bet).text);
    if (outlook->n0 <= 0) {
        words_join(&list, SEPARATOR, _("These bets do not beat this table"));
        return list;
    }
    const int64_t n0 = 100 * llround(fmin(outlook->n0, 1e11) / 100);
    /* TRANSLATORS: SCORE and N0 are what card counters call two measures of a plan. */
    words_join(&list, SEPARATOR,
               words(_("SCORE %s"), words_of_decimal(outlook->score, 1).text).text);
    words_join(&list, SEPARATOR,
               words(PLURAL("N0 %s round", "N0 %s rounds", n0), words_of_count(n0).text).text);
    return list;
}

static Words status_of(const Plan *plan)
{
    const Simulation *simulation = &plan->simulation;
    if (simulation->has_failed)
        return words("%s", _("There is not enough memory to simulate this table."));
    if (!plan->has_outlook)
        return words("%s", _("Working out the indices, and dealing the first rounds…"));
    const int32_t millions = (int32_t)(simulation_rounds(simulation) / 1000000);
    const double error = 2 * ROUNDS * plan->outlook.estimate.standard_error * plan->rules.min_bet;
    Words status =
        words(simulation->progress < 1 ? PLURAL("%d million rounds simulated so far.",
                                                "%d million rounds simulated so far.", millions)
                                       : PLURAL("%d million rounds simulated.",
                                                "%d million rounds simulated.", millions),
              millions);
    /* TRANSLATORS: the margin of error of "Win per 100 rounds", in chips. */
    words_join(&status, " ",
               words(_("The win may be off by %s."), words_of_price(error).text).text);
    return status;
}

static Words words_of_forecast(const Graph *graph)
{
    const int32_t last = graph->count - 1;
    return words(
        PLURAL("After %s round the typical bankroll is %s, and 9 in 10 are between %s and %s.",
               "After %s rounds the typical bankroll is %s, and 9 in 10 are between %s and %s.",
               graph->rounds[last]),
        words_of_count(graph->rounds[last]).text,
        words_of_decimal(graph->chips[CURVE_MAIN][last], 0).text,
        words_of_decimal(graph->chips[CURVE_BOTTOM][last], 0).text,
        words_of_decimal(graph->chips[CURVE_TOP][last], 0).text);
}

static void add_forecast(const Plan *plan, StageNode *box)
{
    StageNode *head = add_wrap(box, 12);
    add_heading(head, _("Likely bankrolls"), bold_text(18, COLOR_GOLD));
    /* TRANSLATORS: the line and the band are those of a graph. */
    add_text(head, _("The line is typical. 9 in 10 fall within the band."),
             body_text(18, COLOR_DIM));
    add_graph(box, &plan->forecast, words_of_forecast(&plan->forecast).text);
    add_text(box, summary_of(plan).text, body_text(19, COLOR_TEXT));
    if (plan->outlook.n0 > 0)
        add_text(box, _("A higher SCORE is better. After N0 rounds, the win outgrows the swing."),
                 body_text(17, COLOR_DIM));
}

StageNode *add_results(const Plan *plan, StageNode *parent)
{
    const Frame *frame = frame_of(parent);
    const bool is_beside = frame->width > 1700 * frame->text_scale;
    StageNode *results = is_beside ? add_row(parent, 8) : add_column(parent, 8);
    add_figures(plan, results)->layout.width = is_beside ? 250 : 0;
    StageNode *box = add_box(results, 3);
    box->layout.grow = 1;
    box->layout.justify = STAGE_MIDDLE;
    if (plan->has_outlook)
        add_forecast(plan, box);
    if (plan->fault.text[0])
        add_text(box, words_of_refusal(&plan->fault).text, body_text(19, COLOR_BAD))->role =
            STAGE_ROLE_STATUS;
    else
        add_text(box, status_of(plan).text, body_text(17, COLOR_DIM));
    StageNode *meter = add_meter(box, plan->simulation.progress, COLOR_GOLD);
    meter->label = _("Rounds simulated");
    meter->is_left_out = plan->simulation.progress >= 1;
    return results;
}
