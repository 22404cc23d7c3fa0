/* One round: a dealer's hand and some seats, in plain integers and with no allocation. It does not
 * know who decides for a seat. */
#pragma once

#include "engine/dealer.h"

#include <blackjack/neighbours.h>

typedef struct {
    BjPhase phase;
    uint8_t seat_count;
    uint8_t turn; /* the index of the seat whose turn it is */
    Hand dealer;
    Seat seats[BJ_MAX_SEATS]; /* in order of play */
    BjSideBetView side_bets[BJ_MAX_SPOTS][BJ_SIDE_BETS];
} Round;

/* Makes the Dealer to pass to round_start and round_play. */
static inline Dealer round_dealer(Round *round, const BjRules *rules, Shoe *shoe, BjResponse *log)
{
    return (Dealer){rules, shoe, &round->dealer, log};
}

/* Places the bets, which must be valid, seats the neighbours, and deals. The round may end at
 * once. */
void round_start(Round *round, const Dealer *dealer, const BjBets *bets);

/* Plays a legal move, other than a bet, for the seat whose turn it is. */
void round_play(Round *round, const Dealer *dealer, BjCommandKind move);

/* Why the seat whose turn it is cannot make this move, if it cannot. `funds` is what it has left to
 * stake. */
Obstacle round_obstacle(const Round *round, const BjRules *rules, BjCommandKind move,
                        BjTenths funds);
BjMoves round_legal(const Round *round, const BjRules *rules, BjTenths funds);

/* The fewest chips that a move requires. */
BjTenths round_move_cost(const Round *round, const BjRules *rules, BjCommandKind move);

/* The player's payouts less stakes so far, over all spots and side bets. Once the round is over,
 * this is its net result. */
BjTenths round_balance(const Round *round);

/* Valid only while the round is in play. */
static inline const Seat *round_seat_to_move(const Round *round)
{
    return &round->seats[round->turn];
}

static inline bool round_awaits_neighbour(const Round *round)
{
    return round->phase == BJ_PHASE_PLAYING && round_seat_to_move(round)->name.is_neighbour;
}

/* The table's cache of its neighbours' chart, which the analysis fills in. NULL for a NULL
 * table. */
BjNeighbours *table_neighbours(BjTable *table);
