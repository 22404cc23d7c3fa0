/* A Draw is a set of cards with a hard total of 21 or less, and each has an id. The order of
 * drawing does not affect what is left in the shoe, so these few thousand sets cover every possible
 * hand, and a hand's values can be kept in plain arrays indexed by id. */
#pragma once

#include "engine/hand.h"

#include <blackjack/odds.h>

enum { DRAW_COUNT = 3083, DRAW_NOTHING = 0 /* the id of the empty set */ };

typedef uint16_t DrawId;

typedef struct {
    Tally tally;
    uint8_t size;
    uint8_t largest;
    uint8_t of[BJ_VALUES + 1];  /* how many of each value */
    DrawId with[BJ_VALUES + 1]; /* this set and one more card, where that stays within 21 */
} Draw;

/* Sorted by hard total, so a set comes before all its supersets. */
typedef struct {
    Draw all[DRAW_COUNT];
    DrawId below[TWENTY_ONE + 2]; /* below[n]: how many sets have a hard total under n */
} Draws;

void draws_list(Draws *draws);

/* The highest card that a hand with this hard total can take without busting. */
static inline int highest_safe_card(int hard)
{
    return TWENTY_ONE - hard < BJ_VALUES ? TWENTY_ONE - hard : BJ_VALUES;
}
