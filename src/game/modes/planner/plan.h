/* The planner's state, and the ways to change it. Bets are multiples of the table's minimum. */
#pragma once

#include "game/modes/planner/simulation.h"
#include "game/panels/graph.h"

#define SEPARATOR "  ·  "

typedef struct {
    Shell *shell;
    Session *home;
    BjRules rules;
    int32_t system; /* the counting system that the ramp belongs to */
    Simulation simulation;
    bool follows_best;  /* recompute the ramp as the simulation or the spread changes */
    BjRamp provisional; /* the best ramp so far, while too rough to save; else no steps */

    /* These are derived from the simulation, the ramp and the bankroll. */
    bool has_outlook;
    BjOutlook outlook; /* in minimum bets */
    Graph forecast;
    BjMessage fault; /* why the ramp has no outlook, once rounds have been simulated */

    int32_t top_count; /* the count in the list's first row */
    bool is_scrolled;
    StageField ramp_text, bankroll_text;
} Plan;

/* The provisional ramp if there is one, or else the player's, which may have no steps. */
const BjRamp *plan_ramp(const Plan *plan);

/* In chips. */
int32_t plan_bankroll(const Plan *plan);

/* The table's maximum bet, and the player's spread limited to that. */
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

/* Applies the ramp and the bankroll typed into the fields (typed.c). If either is invalid, it tells
 * the player why and returns false. */
bool typed_apply(Plan *plan);

/* typed_apply as a handler for a field; the context is the plan. */
void typed_enter(void *context, int32_t unused);

/* The planner's list: for each count, its frequency, its edge and its bet (bet_list.c). */
StageNode *add_bet_list(Plan *plan, StageNode *parent);

/* A handler for a control; the context is the plan. */
void bet_list_scroll(void *context, int32_t rows);

/* What the plan would earn and risk, in figures and as a graph (results.c). */
StageNode *add_results(const Plan *plan, StageNode *parent);

/* Graphs the median bankroll and a 90% band around it (forecast.c). `mean` and `deviation` are per
 * round, and a ruined player stays ruined. */
void forecast_fill(Graph *graph, double bankroll, double mean, double deviation);
