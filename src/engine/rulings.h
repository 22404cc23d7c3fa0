/* What the rules say, as small questions that the round and the analysis both ask. */
#pragma once

#include "engine/hand.h"

enum { INSURANCE_PAYS = 2 }; /* to 1 */

static inline bool ruling_dealer_draws(const BjRules *rules, Tally dealer)
{
    if (rules->hits_soft17)
        return tally_points(dealer) < DEALER_STANDS + tally_is_soft(dealer);
    return tally_points(dealer) < DEALER_STANDS;
}

static inline bool ruling_offers(const BjRules *rules, BjCommandKind move)
{
    switch (move) {
    case BJ_DOUBLE:
        return rules->doubling != BJ_DOUBLE_NONE;
    case BJ_SPLIT:
        return rules->max_hands > 1;
    case BJ_SURRENDER:
        return rules->surrender;
    case BJ_INSURE:
    case BJ_DECLINE:
        return rules->insurance;
    default:
        return (unsigned)move <= BJ_ODDS;
    }
}

static inline bool ruling_has_hole_card(const BjRules *rules)
{
    return rules->hole == BJ_HOLE_CARD;
}

/* Everywhere but with dealer_blackjack=plain. */
static inline bool ruling_dealer_can_have_blackjack(const BjRules *rules)
{
    return rules->peeks || !ruling_has_hole_card(rules);
}

static inline bool ruling_takes_original_bets_only(const BjRules *rules)
{
    return rules->hole == BJ_NO_HOLE_OBO;
}

static inline bool ruling_offers_insurance(const BjRules *rules, uint8_t up_value)
{
    return rules->insurance && up_value == 1;
}

static inline bool ruling_allows_surrender(const BjRules *rules, uint8_t up_value)
{
    return rules->surrender && !(rules->surrender_not_ace && up_value == 1);
}

/* Whether so many cards win, if they are not bust. */
static inline bool ruling_is_charlie(const BjRules *rules, size_t card_count)
{
    return card_count > (size_t)rules->charlie - 1; /* no Charlie wraps round to no count */
}

static inline bool ruling_peeks_under(const BjRules *rules, uint8_t up_value)
{
    return rules->peeks && (up_value == 1 || up_value == 10);
}

/* Whether two cards with this tally may double. */
static inline bool ruling_allows_double(const BjRules *rules, Tally tally, bool after_split)
{
    if (rules->doubling == BJ_DOUBLE_NONE || (after_split && !rules->double_after_split))
        return false;
    if (rules->doubling == BJ_DOUBLE_ANY)
        return true;
    const uint8_t least = rules->doubling == BJ_DOUBLE_9_TO_11 ? 9 : 10;
    return !tally_is_soft(tally) && tally.hard >= least && tally.hard <= 11;
}

/* Exact, as a bet is a whole number of chips. */
static inline BjTenths ruling_blackjack_win(const BjRules *rules, BjTenths bet)
{
    return rules->blackjack_pays == BJ_PAYS_3_TO_2 ? bet * 3 / 2 : bet * 6 / 5;
}

/* The outcome of a hand that is no blackjack and was played to its end. */
static inline BjOutcome ruling_showdown(uint8_t player_points, uint8_t dealer_points)
{
    static const uint8_t OUTCOMES[2][3] = {{BJ_OUTCOME_LOSE, BJ_OUTCOME_PUSH, BJ_OUTCOME_WIN},
                                           {BJ_OUTCOME_BUST, BJ_OUTCOME_BUST, BJ_OUTCOME_BUST}};
    const size_t ours = player_points;
    const size_t theirs = dealer_points * (size_t)(dealer_points <= TWENTY_ONE);
    return (BjOutcome)OUTCOMES[ours > TWENTY_ONE][(size_t)(ours >= theirs) + (ours > theirs)];
}

/* What the player gains on a stake. */
static inline BjTenths ruling_net(const BjRules *rules, BjOutcome outcome, BjTenths stake)
{
    static const int8_t STAKES_WON[] = {[BJ_OUTCOME_WIN] = 1,
                                        [BJ_OUTCOME_PUSH] = 0,
                                        [BJ_OUTCOME_LOSE] = -1,
                                        [BJ_OUTCOME_BUST] = -1};
    if (outcome == BJ_OUTCOME_BLACKJACK)
        return ruling_blackjack_win(rules, stake);
    if (outcome == BJ_OUTCOME_SURRENDER)
        return -stake / 2;
    return stake * STAKES_WON[outcome];
}

static inline BjTenths ruling_insurance_cost(BjTenths bet)
{
    return bet / 2;
}
