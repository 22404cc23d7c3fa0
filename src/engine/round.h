/* One round: a dealer's hand, some players and their seats, in plain integers and with no
 * allocation. Free play is one person and some neighbours; a tournament is people and rivals. */
#pragma once

#include "engine/dealer.h"

#include <blackjack/neighbours.h>

/* Who decides for a player. */
typedef enum {
    PLAYER_PERSON,   /* by commands */
    PLAYER_RIVAL,    /* a BjDecider */
    PLAYER_NEIGHBOUR /* a BjDriver, which only makes moves: a neighbour never insures */
} PlayerKind;

typedef struct {
    PlayerKind kind;
    BjTenths stack; /* the most that it can stake in this round; BJ_FUNDS_CAP if it can get more */
} Player;

typedef struct {
    BjPhase phase;
    uint8_t seat_count;
    uint8_t turn; /* the index of the seat whose turn it is */
    Hand dealer;
    Player players[BJ_MAX_SEATS]; /* in their order round the table */
    Seat seats[BJ_MAX_SEATS];     /* in order of play; one player's are consecutive */
    BjSideBetView side_bets[BJ_MAX_SEATS][BJ_SIDE_BETS]; /* by seat */
} Round;

/* Makes the Dealer to pass to the functions below. */
static inline Dealer round_dealer(Round *round, const BjRules *rules, Shoe *shoe, BjResponse *log)
{
    return (Dealer){rules, shoe, &round->dealer, log};
}

/* Clears the seats, and shuffles if that is due. The caller then sets `players`. */
void round_open(Round *round, const Dealer *dealer);

/* Gives a player the next seat in the order of play, with this valid bet on it. */
void round_bet(Round *round, const Dealer *dealer, uint8_t player, uint8_t spot, BjSpotBet bet);

/* The round may end at once. */
void round_deal(Round *round, const Dealer *dealer);

/* Plays a legal move, other than a bet, for the seat whose turn it is. */
void round_play(Round *round, const Dealer *dealer, BjCommandKind move);

/* Why the seat whose turn it is cannot make this move, if it cannot. `funds` is what it has left to
 * stake. */
Obstacle round_obstacle(const Round *round, const BjRules *rules, BjCommandKind move,
                        BjTenths funds);
BjMoves round_legal(const Round *round, const BjRules *rules, BjTenths funds);

/* The fewest chips that a move requires. */
BjTenths round_move_cost(const Round *round, const BjRules *rules, BjCommandKind move);

/* A player's payouts less stakes so far, over all spots and side bets. Once the round is over, this
 * is its net result. */
BjTenths round_balance(const Round *round, uint8_t player);

/* What one player may see, with "" for its chips. `funds` is what it has left to stake. */
BjView round_view(const Round *round, const BjRules *rules, const Shoe *shoe, uint8_t viewer,
                  BjTenths funds);

/* Sets the `seat` of each event to what it is for this player. */
void address_events(BjResponse *log, uint8_t viewer);

/* Valid only while the round is in play. */
static inline const Seat *round_seat_to_move(const Round *round)
{
    return &round->seats[round->turn];
}

static inline PlayerKind round_kind_at(const Round *round, const Seat *seat)
{
    return round->players[seat->player].kind;
}

/* The table's cache of its neighbours' chart, which the analysis fills in. NULL for a NULL
 * table. */
BjNeighbours *table_neighbours(BjTable *table);
