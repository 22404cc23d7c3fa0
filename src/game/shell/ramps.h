/* The player's bet ramps: one for each named counting system, and one for their own tags. Bets are
 * multiples of the table's minimum, so a ramp works at any table. */
#pragma once

#include "store/save.h"

#include <blackjack/ramp.h>

enum { OWN_SYSTEM = 7 /* the player's own tags; lower numbers are for bj_builtin_system */ };

/* A ramp that has not been set has no steps. */
typedef struct {
    BjRamp of[OWN_SYSTEM + 1];
} Ramps;

/* A ramp that cannot be read is left unset. */
void ramps_load(Ramps *ramps, Save *save);

/* Sets and saves a ramp. It takes effect even if saving fails. */
bool ramps_put(Ramps *ramps, int32_t system, const BjRamp *ramp, Save *save, Failure *failure);
