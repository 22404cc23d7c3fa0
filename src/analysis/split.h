/* The gain of splitting a pair. */
#pragma once

#include "analysis/solver.h"

typedef struct {
    uint8_t value;      /* of each card */
    uint8_t most_hands; /* that it may become: 2 or more */
    uint8_t spare_bets; /* before the split is paid for */
} Split;

/* For a pair among `hand_count` hands, with `matches` more cards of its value to come. */
Split split_of(const BjRules *rules, uint8_t value, unsigned matches, uint8_t hand_count,
               uint8_t spare_bets);

/* Both cards are out of the shoe. This replaces the solver's hand. */
ByUp split_gain(Solver *solver, const BjCardCounts *shoe, Split split);
