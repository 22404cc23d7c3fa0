/* Every first decision of a round, valued: what the edge and the chart are both made from. */
#pragma once

#include <blackjack/odds.h>

/* The player's two cards and the up card. */
typedef struct {
    double chance;         /* of this deal */
    double chance_of_play; /* given the deal, that no peek ends the round */
    bool is_blackjack;
    BjOdds gains; /* as solver.h has them; nothing where the chance is 0 */
} Opening;

typedef struct {
    Opening of[BJ_VALUES + 1][BJ_VALUES + 1][BJ_VALUES + 1]; /* by low card, high card, up card */
} Openings;

/* For the caller to free(). NULL for impossible rules or a thin shoe, or if memory is out. */
Openings *openings_new(const BjRules *rules, const BjCardCounts *shoe, BjMessage *why);
