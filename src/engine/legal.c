/* Which moves a round allows. */
#include "engine/house.h"
#include "engine/round.h"

static BjPhase phase_of(BjCommandKind move)
{
    if (move == BJ_BET)
        return BJ_PHASE_BETTING;
    return move == BJ_INSURE || move == BJ_DECLINE ? BJ_PHASE_INSURANCE : BJ_PHASE_PLAYING;
}

static Obstacle hand_obstacle(const Round *round, const BjRules *rules, BjCommandKind move)
{
    if (move != BJ_DOUBLE && move != BJ_SPLIT && move != BJ_SURRENDER)
        return OBSTACLE_NONE;
    const Hand *hand = &round->hands[round->active];
    const bool after_split = round->hand_count > 1;
    if (hand->count != 2)
        return OBSTACLE_NOT_TWO_CARDS;
    if (move == BJ_SURRENDER)
        return after_split ? OBSTACLE_AFTER_SPLIT : OBSTACLE_NONE;
    if (move == BJ_DOUBLE) {
        if (house_allows_double(rules, hand->tally, after_split))
            return OBSTACLE_NONE;
        return house_allows_double(rules, hand->tally, false) ? OBSTACLE_AFTER_SPLIT
                                                              : OBSTACLE_TOTAL;
    }
    if (!hand_is_pair(hand))
        return OBSTACLE_NOT_A_PAIR;
    return round->hand_count < rules->max_hands ? OBSTACLE_NONE : OBSTACLE_HAND_LIMIT;
}

BjTenths round_move_cost(const Round *round, const BjRules *rules, BjCommandKind move)
{
    switch (move) {
    case BJ_BET:
        return (BjTenths)rules->min_bet * BJ_TENTHS_PER_CHIP;
    case BJ_DOUBLE:
    case BJ_SPLIT:
        return round->bet;
    case BJ_INSURE:
        return house_insurance_cost(round->bet);
    default:
        return 0;
    }
}

Obstacle round_obstacle(const Round *round, const BjRules *rules, BjCommandKind move,
                        BjTenths funds)
{
    if (!bj_rules_offer(rules, move))
        return OBSTACLE_NOT_OFFERED;
    if (round->phase != phase_of(move))
        return OBSTACLE_PHASE;
    const Obstacle obstacle = hand_obstacle(round, rules, move);
    if (obstacle != OBSTACLE_NONE)
        return obstacle;
    return funds < round_move_cost(round, rules, move) ? OBSTACLE_FUNDS : OBSTACLE_NONE;
}

BjMoves round_legal(const Round *round, const BjRules *rules, BjTenths funds)
{
    BjMoves legal = 0;
    for (BjCommandKind move = BJ_BET; move <= BJ_DECLINE; move++)
        if (round_obstacle(round, rules, move, funds) == OBSTACLE_NONE)
            legal |= bj_move_bit(move);
    return legal;
}
