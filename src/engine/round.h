/* One round, in plain integers and with no allocation. The table and the simulator both play it. */
#pragma once

#include "engine/house.h"
#include "engine/shoe.h"

typedef struct {
    BjPhase phase;
    uint8_t hand_count;
    uint8_t active; /* hand_count, once the player has no move left */
    bool player_has_blackjack;
    bool dealer_has_blackjack; /* never where the dealer does not peek */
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

static inline BjTenths round_stake(const Round *round, const Hand *hand)
{
    return round->bet * (1 + hand->doubled);
}

static inline bool round_is_split(const Round *round)
{
    return round->hand_count > 1;
}

/* For a round that is over, as is round_net. */
static inline BjOutcome round_outcome(const Round *round, const Hand *hand)
{
    if (round->dealer_has_blackjack)
        return round->player_has_blackjack ? BJ_OUTCOME_PUSH : BJ_OUTCOME_LOSE;
    if (round->player_has_blackjack)
        return BJ_OUTCOME_BLACKJACK;
    if (hand->surrendered)
        return BJ_OUTCOME_SURRENDER;
    return house_showdown(hand->points, round->dealer.points);
}

static inline BjTenths round_net(const Round *round, const BjRules *rules, const Hand *hand)
{
    return house_net(rules, round_outcome(round, hand), round_stake(round, hand));
}
