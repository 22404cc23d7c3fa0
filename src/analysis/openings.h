/* The value of every first move on every opening deal. The edge and the chart are both computed
 * from these. */
#pragma once

#include <blackjack/odds.h>

/* The player's two cards and the up card. */
typedef struct {
    double chance;         /* of this deal */
    double chance_of_play; /* given the deal, that no dealer blackjack voids the play */
    bool is_blackjack;
    BjOdds gains; /* as defined in solver.h; meaningless if `chance` is 0 */
} Opening;

typedef struct {
    Opening of[BJ_VALUES + 1][BJ_VALUES + 1][BJ_VALUES + 1]; /* by low card, high card, up card */
} Openings;

/* The value of the round, from this deal on, with that first move and the best play after it. */
static inline double opening_move_value(const Opening *opening, BjCommandKind move)
{
    return opening->gains.value[move] - (1 - opening->chance_of_play);
}

/* The value of a round, with the best first move on every deal. */
double openings_edge(const Openings *openings);

/* For the caller to free(). NULL for impossible rules or a thin shoe, or if memory runs out. */
Openings *openings_new(const BjRules *rules, const BjCardCounts *shoe, BjMessage *why);
