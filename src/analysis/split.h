/* The gain of splitting a pair. */
#pragma once

#include "analysis/solver.h"

typedef struct {
    uint8_t value;      /* of each card of the pair */
    uint8_t most_hands; /* the most hands that resplitting may make: 2 or more */
    uint8_t spare_bets; /* before the split is paid for */
} Split;

/* Describes splitting a pair on a spot that has `hand_count` hands, with `matches` more cards of
 * its value unseen. */
Split split_of(const BjRules *rules, uint8_t value, unsigned matches, uint8_t hand_count,
               uint8_t spare_bets);

/* `shoe` must not include the pair's two cards. This overwrites the solver's last solved hand. */
ByUp split_gain(Solver *solver, const BjCardCounts *shoe, Split split);
