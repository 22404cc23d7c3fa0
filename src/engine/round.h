/* One round: a dealer's hand and some seats, in plain integers and with no allocation. It does not
 * know who decides for a seat. */
#pragma once

#include "engine/dealer.h"

#include <blackjack/neighbours.h>

typedef struct {
    BjPhase phase;
    uint8_t seat_count;
    uint8_t turn; /* the seat that is to answer or to move */
    Hand dealer;
    Seat seats[BJ_MAX_SEATS]; /* in order of play */
    BjSideBetView side_bets[BJ_MAX_SPOTS][BJ_SIDE_BETS];
} Round;

/* The dealer that the next two take. */
static inline Dealer round_dealer(Round *round, const BjRules *rules, Shoe *shoe, BjResponse *log)
{
    return (Dealer){rules, shoe, &round->dealer, log};
}

/* Takes bets that the rules allow, seats the neighbours, and deals. The round may be over at once.
 */
void round_start(Round *round, const Dealer *dealer, const BjBets *bets);

/* Plays a move, other than a bet, that has no obstacle, for the seat whose turn it is. */
void round_play(Round *round, const Dealer *dealer, BjCommandKind move);

/* `funds` is what that seat has left to stake. */
Obstacle round_obstacle(const Round *round, const BjRules *rules, BjCommandKind move,
                        BjTenths funds);
BjMoves round_legal(const Round *round, const BjRules *rules, BjTenths funds);

/* The least that a move puts on the table. */
BjTenths round_move_cost(const Round *round, const BjRules *rules, BjCommandKind move);

/* Paid to the player less staked, on all spots and side bets; once the round is over, its result.
 */
BjTenths round_balance(const Round *round);

/* While the round is not over. */
static inline const Seat *round_seat_to_move(const Round *round)
{
    return &round->seats[round->turn];
}

static inline bool round_awaits_neighbour(const Round *round)
{
    return round->phase == BJ_PHASE_PLAYING && round_seat_to_move(round)->name.is_neighbour;
}

/* Room in a table for its neighbours' chart, which the analysis fills. NULL for no table. */
BjNeighbours *table_neighbours(BjTable *table);
