/* One round, in plain integers and with no allocation. The table and the simulator both play it. */
#pragma once

#include "engine/hand.h"
#include "engine/shoe.h"

typedef struct {
    BjPhase phase;
    uint8_t hand_count;
    uint8_t active;
    BjTenths bet;
    BjTenths insurance;
    BjTenths insurance_net;
    BjTenths balance; /* paid to the player less staked; once the round is over, its result */
    Hand dealer;
    Hand hands[BJ_MAX_HANDS];
} Round;

/* What a round is played with. */
typedef struct {
    const BjRules *rules;
    Shoe *shoe;
    BjResponse *log; /* takes the events; NULL does without them */
} Dealer;

/* Why a move cannot be made now. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_PHASE,
    OBSTACLE_NOT_OFFERED,
    OBSTACLE_NOT_TWO_CARDS,
    OBSTACLE_AFTER_SPLIT,
    OBSTACLE_TOTAL,
    OBSTACLE_NOT_A_PAIR,
    OBSTACLE_HAND_LIMIT,
    OBSTACLE_FUNDS
} Obstacle;

/* Takes the bet and deals. The round may be over at once. */
void round_start(Round *round, const Dealer *dealer, BjTenths bet);

/* `funds` is what the player has left to stake. */
Obstacle round_obstacle(const Round *round, const BjRules *rules, BjCommandKind move,
                        BjTenths funds);
BjMoves round_legal(const Round *round, const BjRules *rules, BjTenths funds);

/* The least that a move puts on the table. */
BjTenths round_move_cost(const Round *round, const BjRules *rules, BjCommandKind move);

/* Plays a move, other than a bet, that has no obstacle. */
void round_play(Round *round, const Dealer *dealer, BjCommandKind move);

BjTenths round_stake(const Round *round, const Hand *hand);

/* For a round that is over. */
BjOutcome round_outcome(const Round *round, const BjRules *rules, const Hand *hand);
BjTenths round_net(const Round *round, const BjRules *rules, const Hand *hand);
