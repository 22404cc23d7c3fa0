/* The player's bet ramps: one for each named counting system, and one for their own tags. They are
 * in a table's least bets, so that they go from table to table. */
#pragma once

#include "store/save.h"

#include <blackjack/ramp.h>

enum { OWN_SYSTEM = 7 /* in place of the number of a bj_builtin_system */ };

/* One that has not been set has no steps. */
typedef struct {
    BjRamp of[OWN_SYSTEM + 1];
} Ramps;

/* One that cannot be read has not been set. */
void ramps_load(Ramps *ramps, Save *save);

/* It is taken up even if it cannot be saved. */
bool ramps_put(Ramps *ramps, int32_t system, const BjRamp *ramp, Save *save, Failure *failure);
