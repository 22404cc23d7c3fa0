/* The plan that is being made, and the ways to change it. Bets are in the table's least bets. */
#pragma once

#include "game/modes/planner/survey.h"
#include "game/panels/graph.h"

typedef struct {
    Shell *shell;
    Session *home;
    BjRules rules;
    int32_t system; /* whose ramp it is */
    Survey survey;
    bool follows_best; /* the ramp is found anew as the survey sharpens or the spread changes */
    BjRamp draft; /* the best so far, while it is too rough to keep; otherwise it has no steps */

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

void plan_attend(Plan *plan);
void plan_set_ramp(Plan *plan, const BjRamp *ramp);
void plan_set_bankroll(Plan *plan, int32_t chips);

/* Handlers for controls; the context is the plan. A step is 1 or -1. */
void plan_find_best(void *context, int32_t unused);
void plan_raise_bet(void *context, int32_t count);
void plan_lower_bet(void *context, int32_t count);
void plan_step_spread(void *context, int32_t step);
void plan_step_bankroll(void *context, int32_t step);
