/* What the dealer's blackjack means to the sums. The order of unseen cards makes no difference, so
 * a second card that comes after the play has the odds of a hole card. */
#pragma once

#include "engine/rulings.h"

#include <blackjack/odds.h>

/* The second card that makes a blackjack beside an ace or a ten. */
static inline uint8_t blackjack_partner(uint8_t up)
{
    return up == 1 ? BJ_VALUES : 1;
}

static inline bool blackjack_threatens(const BjRules *rules, uint8_t up)
{
    return ruling_dealer_can_have_blackjack(rules) && (up == 1 || up == BJ_VALUES);
}

/* Whether it costs the opening bet however the hand is played, as if there had been no play. */
static inline bool blackjack_voids_play(const BjRules *rules, uint8_t up)
{
    return blackjack_threatens(rules, up) &&
           (ruling_peeks(rules) || ruling_takes_original_bets_only(rules));
}

/* 0 where a two-card 21 is no blackjack. */
static inline double blackjack_chance(const BjRules *rules, const BjCardCounts *unseen, uint8_t up)
{
    const unsigned size = bj_counts_size(unseen);
    return blackjack_threatens(rules, up) && size > 0
               ? (double)unseen->of[blackjack_partner(up)] / size
               : 0;
}
