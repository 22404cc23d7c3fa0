/* How results are staged: each in proportion to what it is. */
#pragma once

#include "game/scene/plan.h"

/* Plans the first event together with those of its kind that follow it, which are hands, side bets
 * or insurance being settled. Returns how many that is. */
int32_t settlement_plan(Plan *plan, const BjEvent *events, int32_t count);
