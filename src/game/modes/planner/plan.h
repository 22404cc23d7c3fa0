/* The plan that is being made, and the ways to change it. Bets are in the table's least bets. */
#pragma once

#include "game/modes/planner/simulation.h"
#include "game/panels/graph.h"

typedef struct {
    Shell *shell;
    Session *home;
    BjRules rules;
    int32_t system; /* whose ramp it is */
    Simulation simulation;
    bool follows_best; /* the ramp is found anew as the survey sharpens or the spread changes */
    BjRamp
        provisional; /* the best so far, while it is too rough to keep; otherwise it has no steps */

    /* All of this follows from the survey, the ramp and the bankroll. */
    bool has_outlook;
    BjOutlook outlook; /* in least bets */
    Graph forecast;
    BjMessage fault; /* why there is no outlook, though there are rounds */

    int32_t top_count; /* of the list's first row */
    bool is_scrolled;
    StageField ramp_text, bankroll_text;
} Plan;

/* The draft, or else the player's; it has no steps until there is one. */
const BjRamp *plan_ramp(const Plan *plan);

/* In chips. */
int32_t plan_bankroll(const Plan *plan);

/* The greatest bet that the table allows, and the spread within that. */
int32_t plan_most_bet(const Plan *plan);
int32_t plan_spread(const Plan *plan);

void plan_update(Plan *plan);
void plan_set_ramp(Plan *plan, const BjRamp *ramp);
void plan_set_bankroll(Plan *plan, int32_t chips);

/* Handlers for controls; the context is the plan. A step is 1 or -1. */
void plan_find_best(void *context, int32_t unused);
void plan_raise_bet(void *context, int32_t count);
void plan_lower_bet(void *context, int32_t count);
void plan_step_spread(void *context, int32_t step);
void plan_step_bankroll(void *context, int32_t step);

/* typed.c: the ramp and the bankroll, as they are typed into the planner. */

/* Takes up whatever has been typed and not yet taken. False, having said why, if it is refused. */
bool typed_take(Plan *plan);

/* The same as a handler for a field; the context is the plan. */
void typed_enter(void *context, int32_t unused);

/* bet_list.c: the planner's list: for each count, how often it comes, what it pays and what is bet.
 */
void bet_list_draw(Plan *plan, Frame *frame, StageRect area);

/* A handler for a control; the context is the plan. */
void bet_list_scroll(void *context, int32_t rows);

/* results.c: what the plan would earn and risk, in figures and as a graph. */
void results_draw(const Plan *plan, Frame *frame, StageRect area);

/* forecast.c: where a bankroll is likely to go. */

/* The middling bankroll, within a band that holds nine players in ten. Each round adds so much on
 * average, give or take `deviation`, and a player who is ruined stays so. */
void forecast_fill(Graph *graph, double bankroll, double mean, double deviation);
