#include "game/modes/planner/plan.h"

#include "game/screen/page.h"
#include "game/screen/placed.h"

#include <math.h>

enum { ROUNDS = 100 };

static Words words_of_risk(double risk)
{
    if (risk >= 1)
        return words("Certain");
    return risk < 0.001 ? words("< 0.1%%")
                        : words(risk < 0.0995 ? "%.1f%%" : "%.0f%%", fmin(100 * risk, 99));
}

static Words words_of_win(double chips)
{
    return fabs(chips) < 100 ? words_of_value(chips, fabs(chips) < 10 ? 2 : 1)
                             : words_of_change(llround(chips) * BJ_TENTHS_PER_CHIP);
}

static void draw_figures(const Plan *plan, Frame *frame, StageRect row)
{
    const BjOutlook *outlook = &plan->outlook;
    const double unit = plan->rules.min_bet;
    const struct {
        Words figure;
        const char *caption;
    } figures[] = {
        {words_of_win(ROUNDS * outlook->estimate.mean * unit), "Win per 100 rounds"},
        {words("±%s", words_of_count(llround(sqrt(ROUNDS) * outlook->estimate.stddev * unit)).text),
         "Swing in 100 rounds"},
        {words_of_risk(bj_risk_of_ruin(outlook, plan_bankroll(plan) / unit)), "Risk of ruin"},
    };
    for (int32_t i = 0; i < LENGTH(figures); i++)
        page_figure(frame, part_of(row, i, LENGTH(figures)),
                    plan->has_outlook ? figures[i].figure.text : "…", figures[i].caption);
}

static Words summary_of(const Plan *plan)
{
    const BjOutlook *outlook = &plan->outlook;
    const Words bet =
        words("Average bet %s", words_of_price(outlook->average_bet * plan->rules.min_bet).text);
    if (outlook->n0 <= 0)
        return words("%s  ·  These bets do not beat this table", bet.text);
    return words("%s  ·  SCORE %.1f  ·  N0 %s rounds", bet.text, outlook->score,
                 words_of_count(100 * llround(fmin(outlook->n0, 1e11) / 100)).text);
}

static Words status_of(const Plan *plan)
{
    const Simulation *simulation = &plan->simulation;
    if (simulation->has_failed)
        return words("There is not enough memory to simulate this table.");
    if (!plan->has_outlook)
        return words("Working out the indices, and dealing the first rounds…");
    return words(
        "%d million rounds simulated%s: the win is good to ±%s",
        (int32_t)(simulation_rounds(simulation) / 1000000),
        simulation->progress < 1 ? " so far" : "",
        words_of_price(2 * ROUNDS * plan->outlook.estimate.standard_error * plan->rules.min_bet)
            .text);
}

void results_draw(const Plan *plan, Frame *frame, StageRect area)
{
    StagePicture *picture = frame->picture;
    draw_figures(plan, frame, (StageRect){area.x, area.y, area.w, 100});
    const StageRect well = {area.x, area.y + 108, area.w, area.h - 108};
    const float left = well.x + 20, width = well.w - 40, bottom = well.y + well.h;
    page_box(frame, well);
    if (plan->has_outlook) {
        const float used = stage_text(picture, "Likely bankrolls", (StagePoint){left, well.y + 25},
                                      bold_text(18, COLOR_GOLD));
        stage_text(picture, "The middle one, and a band that holds 9 in 10",
                   (StagePoint){left + used + 16, well.y + 25}, body_text(18, COLOR_DIM));
        graph_draw(frame, (StageRect){left - 8, well.y + 46, width + 8, well.h - 160},
                   &plan->forecast);
        stage_text(picture, summary_of(plan).text, (StagePoint){left, bottom - 88},
                   within(width, body_text(19, COLOR_TEXT)));
        if (plan->outlook.n0 > 0)
            stage_text(picture,
                       "After N0 rounds the win equals the swing. SCORE is a million ÷ N0.",
                       (StagePoint){left, bottom - 61}, within(width, body_text(18, COLOR_DIM)));
    }
    if (plan->fault.text[0])
        stage_paragraph(picture, plan->fault.text, (StagePoint){left, well.y + 20},
                        within(width, body_text(19, COLOR_BAD)));
    else
        stage_text(picture, status_of(plan).text, (StagePoint){left, bottom - 36},
                   within(width, body_text(18, COLOR_DIM)));
    if (plan->simulation.progress < 1)
        page_meter(frame, (StageRect){left, bottom - 16, width, 4}, plan->simulation.progress,
                   COLOR_GOLD);
}
