/* What the rules say, as small questions that the round and the analysis both ask. */
#pragma once

#include "engine/hand.h"

enum {
    INSURANCE_PAYS = 2,    /* to 1 */
    HANDS_FROM_A_DECK = 10 /* the most hands that one deck is sure to have cards for */
};

static inline bool ruling_dealer_draws_on(const BjRules *rules, uint8_t points, bool is_soft)
{
    if (rules->hits_soft17)
        return points < DEALER_STANDS + is_soft;
    return points < DEALER_STANDS;
}

static inline bool ruling_dealer_draws(const BjRules *rules, Tally dealer)
{
    return ruling_dealer_draws_on(rules, tally_points(dealer), tally_is_soft(dealer));
}

static inline bool ruling_offers(const BjRules *rules, BjCommandKind move)
{
    switch (move) {
    case BJ_DOUBLE:
        return rules->doubling != BJ_DOUBLE_NONE;
    case BJ_SPLIT:
        return rules->max_hands > 1;
    case BJ_SURRENDER:
        return rules->surrender != BJ_SURRENDER_NO;
    case BJ_INSURE:
    case BJ_DECLINE:
        return rules->insurance;
    default:
        return (unsigned)move <= BJ_ODDS;
    }
}

static inline bool ruling_has_hole_card(const BjRules *rules)
{
    return rules->dealer_blackjack < BJ_DEALER_NO_HOLE;
}

static inline bool ruling_peeks(const BjRules *rules)
{
    return rules->dealer_blackjack == BJ_DEALER_PEEKS;
}

static inline bool ruling_dealer_can_have_blackjack(const BjRules *rules)
{
    return rules->dealer_blackjack != BJ_DEALER_PLAIN;
}

static inline bool ruling_takes_original_bets_only(const BjRules *rules)
{
    return rules->dealer_blackjack == BJ_DEALER_OBO;
}

static inline bool ruling_offers_insurance(const BjRules *rules, uint8_t up_value)
{
    return rules->insurance && up_value == 1;
}

static inline bool ruling_allows_surrender(const BjRules *rules, uint8_t up_value)
{
    return rules->surrender == BJ_SURRENDER_YES ||
           (rules->surrender == BJ_SURRENDER_NOT_ACE && up_value != 1);
}

/* Whether a hand of this many cards is a Charlie, provided that it is not bust. */
static inline bool ruling_is_charlie(const BjRules *rules, size_t card_count)
{
    return card_count > (size_t)rules->charlie - 1; /* charlie == 0 (off) wraps to SIZE_MAX */
}

static inline bool ruling_peeks_under(const BjRules *rules, uint8_t up_value)
{
    return ruling_peeks(rules) && (up_value == 1 || up_value == 10);
}

/* An ace and a ten, as the first two cards of a hand that was not split. */
static inline bool ruling_is_blackjack(const Hand *hand, size_t card_count, bool is_split)
{
    return (hand->pips == PIPS_ACE + TWENTY_ONE - SOFT_ACE_BONUS) & (card_count == 2) & !is_split;
}

/* Whether a hand made by splitting a pair of this value may make the move. Only aces are
 * restricted. */
static inline bool ruling_allows_after_split(const BjRules *rules, uint8_t pair_value,
                                             BjCommandKind move)
{
    return pair_value != 1 || move == BJ_STAND || (move == BJ_HIT && rules->hit_split_aces) ||
           (move == BJ_SPLIT && rules->resplit_aces);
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

/* What the player gains on a stake. Exact, as a stake is a whole number of chips. */
static inline BjTenths ruling_net(const BjRules *rules, BjOutcome outcome, BjTenths stake)
{
#define TENTHS_A_CHIP(blackjack)                                                                   \
    {                                                                                              \
        [BJ_OUTCOME_BLACKJACK] = (blackjack), [BJ_OUTCOME_WIN] = 10, [BJ_OUTCOME_PUSH] = 0,        \
        [BJ_OUTCOME_LOSE] = -10, [BJ_OUTCOME_BUST] = -10, [BJ_OUTCOME_SURRENDER] = -5              \
    }
    static const int8_t GAINS[][BJ_OUTCOME_SURRENDER + 1] = {
        [BJ_PAYS_3_TO_2] = TENTHS_A_CHIP(15), [BJ_PAYS_6_TO_5] = TENTHS_A_CHIP(12)};
    return (BjTenths)((uint64_t)stake / BJ_TENTHS_PER_CHIP) * GAINS[rules->blackjack_pays][outcome];
}

static inline BjTenths ruling_blackjack_win(const BjRules *rules, BjTenths bet)
{
    return ruling_net(rules, BJ_OUTCOME_BLACKJACK, bet);
}

/* Ranks a finished hand for comparison: 0 if it is bust, 22 for a Charlie, 23 for a blackjack, and
 * otherwise its total. */
static inline size_t ruling_strength(const Hand *hand, bool is_charlie)
{
    const size_t points = LOOK_UP.points_unless_bust[hand->pips];
    return is_charlie && points > 0 ? TWENTY_ONE + 1 : points + 2 * (size_t)hand->is_blackjack;
}

/* The outcome of a hand that was not surrendered. A bust one has lost, whatever the dealer has. */
static inline BjOutcome ruling_showdown(const BjRules *rules, const Hand *hand, const Hand *dealer)
{
    static const uint8_t OUTCOMES[2][4] = {
        {BJ_OUTCOME_BUST, BJ_OUTCOME_LOSE, BJ_OUTCOME_PUSH, BJ_OUTCOME_WIN},
        {BJ_OUTCOME_BUST, BJ_OUTCOME_LOSE, BJ_OUTCOME_PUSH, BJ_OUTCOME_BLACKJACK}};
    const size_t ours = ruling_strength(hand, ruling_is_charlie(rules, hand->count));
    const size_t theirs = ruling_strength(dealer, false);
    return (BjOutcome)
        OUTCOMES[hand->is_blackjack][(ours > 0) * (1U + (ours >= theirs) + (ours > theirs))];
}

static inline BjTenths ruling_insurance_cost(BjTenths bet)
{
    return bet / 2;
}
