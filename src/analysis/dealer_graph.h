/* What the dealer's play pays on average, for many shoes and every up card at once.
 *
 * The graph has a state for each set of cards to which the dealer draws. It depends on the rules
 * alone, so one pass over it serves LANES shoes side by side, in loops that vectorise. An up card
 * is only a state of one card, so all ten share the states above them. */
#pragma once

#include "analysis/draws.h"

enum {
    LANES = 16,
    LANE_PAIRS = LANES / 2,
    DEALER_BUST = BJ_DEALER_TOTALS, /* the outcome after those of 17 to 21 */
    DEALER_OUTCOMES,
    DEALER_MAX_STATES = 870 /* the sets with a hard total under 17 */
};

/* The values from `first` to `last`. */
typedef struct {
    uint8_t first, last;
} UpCards;

/* The vector that every 64-bit processor has. Arithmetic on it works on both halves. */
typedef double LanePair __attribute__((vector_size(2 * sizeof(double))));

/* A number for each of the shoes in a pass. */
typedef union {
    double of[LANES];
    LanePair pairs[LANE_PAIRS];
} Lanes;

/* A card after which the dealer draws again. */
typedef struct {
    uint16_t state;
    uint16_t supply; /* where in DealerGraph.supply the number of such cards is */
} DealerStep;

typedef struct {
    const Draw *cards;
    uint16_t ending; /* where in DealerGraph.endings its tally is */
    uint16_t step_count;
    double held; /* the part of that ending's sum that comes from cards which it holds itself */
    DealerStep steps[BJ_VALUES];
} DealerState;

typedef struct {
    const BjRules *rules;
    UpCards ups;
    uint16_t state_count;
    uint16_t state_of_up[BJ_VALUES + 1];
    DealerState states[DEALER_MAX_STATES]; /* each after all those that it leads to */
    double payoff_of_21;
    double last_card_payoff[2 * DEALER_STANDS][BJ_VALUES + 1]; /* by tally; 0 if not the last */

    /* Worked out in each pass. */
    Lanes supply[(BJ_VALUES + 1) * DEALER_STANDS]; /* cards left, by value and number held */
    Lanes per_card[DEALER_STANDS];                 /* 1 / the shoe's size, by cards held */
    Lanes endings[2 * DEALER_STANDS];              /* by tally: the sum of last cards' payoffs */
    Lanes payoffs[DEALER_MAX_STATES];
} DealerGraph;

void dealer_graph_build(DealerGraph *graph, const BjRules *rules, const Draws *draws, UpCards ups);

/* What each outcome pays from now on. A blackjack pays nothing. */
void dealer_graph_set_payoffs(DealerGraph *graph, const double payoffs[DEALER_OUTCOMES]);

/* Plays from LANES shoes, given as their number of cards of each value, the up card among them. */
void dealer_graph_run(DealerGraph *graph, const Lanes shoes[BJ_VALUES + 1]);

/* The mean payoff in the last run; 0 where that shoe had no such up card. */
static inline double dealer_graph_payoff(const DealerGraph *graph, int up, int lane)
{
    return graph->payoffs[graph->state_of_up[up]].of[lane];
}
