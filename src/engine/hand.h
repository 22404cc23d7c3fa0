/* One hand of cards, a seat's or the dealer's. */
#pragma once

#include <blackjack/response.h>

#include <assert.h>

enum { TWENTY_ONE = 21, SOFT_ACE_BONUS = 10, DEALER_STANDS = 17 };

/* All that a total depends on. */
typedef struct {
    uint8_t hard; /* every ace counting 1 */
    bool has_ace;
} Tally;

typedef struct {
    _Alignas(8) Tally tally; /* which rounds the size up to 32, for cheap indexing */
    bool doubled;
    uint8_t count;
    bool surrendered;
    bool is_blackjack;
    uint8_t points; /* of the tally */
    BjCard cards[BJ_MAX_HAND_CARDS];
} Hand;

static inline Tally tally_add(Tally tally, uint8_t value)
{
    return (Tally){(uint8_t)(tally.hard + value), (bool)(tally.has_ace | (value == 1))};
}

static inline bool tally_is_soft(Tally tally)
{
    return tally.has_ace & (tally.hard + SOFT_ACE_BONUS <= TWENTY_ONE);
}

static inline uint8_t tally_points(Tally tally)
{
    return (uint8_t)(tally.hard + SOFT_ACE_BONUS * tally_is_soft(tally));
}

static inline bool tally_is_bust(Tally tally)
{
    return tally.hard > TWENTY_ONE;
}

static inline void hand_add(Hand *hand, BjCard card)
{
    assert(hand->count < BJ_MAX_HAND_CARDS);
    const Tally tally = tally_add(hand->tally, bj_card_value(card));
    hand->cards[hand->count++] = card;
    hand->tally = tally;
    hand->points = tally_points(tally);
}

static inline bool hand_is_two_card_21(const Hand *hand)
{
    return (hand->count == 2) & hand->tally.has_ace &
           (hand->tally.hard == TWENTY_ONE - SOFT_ACE_BONUS);
}

static inline bool hand_is_pair(const Hand *hand)
{
    return (hand->count == 2) & (bj_card_value(hand->cards[0]) == bj_card_value(hand->cards[1]));
}
