/* The house's rules as small questions, which the round and the analysis both ask. */
#pragma once

#include "engine/hand.h"

enum { HOUSE_INSURANCE_PAYS = 2 }; /* to 1 */

static inline bool house_dealer_draws(const BjRules *rules, Tally dealer)
{
    if (rules->hits_soft17)
        return tally_points(dealer) < DEALER_STANDS + tally_is_soft(dealer);
    return tally_points(dealer) < DEALER_STANDS;
}

static inline bool house_peeks_under(const BjRules *rules, uint8_t up_value)
{
    return rules->peeks && (up_value == 1 || up_value == 10);
}

/* Whether two cards with this tally may double. */
static inline bool house_allows_double(const BjRules *rules, Tally tally, bool after_split)
{
    if (rules->doubling == BJ_DOUBLE_NONE || (after_split && !rules->double_after_split))
        return false;
    if (rules->doubling == BJ_DOUBLE_ANY)
        return true;
    const uint8_t least = rules->doubling == BJ_DOUBLE_9_TO_11 ? 9 : 10;
    return !tally_is_soft(tally) && tally.hard >= least && tally.hard <= 11;
}

/* Exact, as a bet is a whole number of chips. */
static inline BjTenths house_blackjack_win(const BjRules *rules, BjTenths bet)
{
    return rules->blackjack_pays == BJ_PAYS_3_TO_2 ? bet * 3 / 2 : bet * 6 / 5;
}

/* The outcome of a hand that is no blackjack and was played to its end. */
static inline BjOutcome house_showdown(uint8_t player_points, uint8_t dealer_points)
{
    static const uint8_t OUTCOMES[2][3] = {{BJ_OUTCOME_LOSE, BJ_OUTCOME_PUSH, BJ_OUTCOME_WIN},
                                           {BJ_OUTCOME_BUST, BJ_OUTCOME_BUST, BJ_OUTCOME_BUST}};
    const size_t ours = player_points;
    const size_t theirs = dealer_points * (size_t)(dealer_points <= TWENTY_ONE);
    return (BjOutcome)OUTCOMES[ours > TWENTY_ONE][(size_t)(ours >= theirs) + (ours > theirs)];
}

/* What the player gains on a stake. */
static inline BjTenths house_net(const BjRules *rules, BjOutcome outcome, BjTenths stake)
{
    static const int8_t STAKES_WON[] = {[BJ_OUTCOME_WIN] = 1,
                                        [BJ_OUTCOME_PUSH] = 0,
                                        [BJ_OUTCOME_LOSE] = -1,
                                        [BJ_OUTCOME_BUST] = -1};
    if (outcome == BJ_OUTCOME_BLACKJACK)
        return house_blackjack_win(rules, stake);
    if (outcome == BJ_OUTCOME_SURRENDER)
        return -stake / 2;
    return stake * STAKES_WON[outcome];
}

static inline BjTenths house_insurance_cost(BjTenths bet)
{
    return bet / 2;
}
