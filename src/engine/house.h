/* The house's rules as small questions, which the round and the analysis both ask. */
#pragma once

#include "engine/hand.h"

static inline bool house_dealer_draws(const BjRules *rules, Tally dealer)
{
    return tally_points(dealer) < DEALER_STANDS + (rules->hits_soft17 & tally_is_soft(dealer));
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

static inline BjTenths house_insurance_cost(BjTenths bet)
{
    return bet / 2;
}
