/* Every set of cards with a hard total of 21 or less, numbered once. Order does not matter to what
 * is left in the shoe, so these few thousand stand for all the ways that a hand can be drawn, and
 * a hand's values live in plain arrays under its number. */
#pragma once

#include "engine/hand.h"

#include <blackjack/odds.h>

enum { DRAW_COUNT = 3083, DRAW_NOTHING = 0 /* the number of the empty set */ };

typedef uint16_t DrawId;

typedef struct {
    Tally tally;
    uint8_t size;
    uint8_t largest;
    uint8_t of[BJ_VALUES + 1];  /* how many of each value */
    DrawId with[BJ_VALUES + 1]; /* this set and one more card, where that stays within 21 */
} Draw;

/* In order of hard total, so a set comes before all that grow from it. */
typedef struct {
    Draw all[DRAW_COUNT];
    DrawId below[TWENTY_ONE + 2]; /* how many have a hard total under this */
} Draws;

void draws_list(Draws *draws);

/* The highest card that a hand with this hard total can take without busting. */
static inline int highest_safe_card(int hard)
{
    return TWENTY_ONE - hard < BJ_VALUES ? TWENTY_ONE - hard : BJ_VALUES;
}
