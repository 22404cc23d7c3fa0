/* The player's circles, and the chips in them: sums on a BjBets, with no window. */
#pragma once

#include <blackjack/response.h>

/* Circles are numbered in order of play: each spot, and then its side bets. */
typedef int32_t Circle;

enum { CIRCLES_PER_SPOT = 1 + BJ_SIDE_BETS, CIRCLES = BJ_MAX_SPOTS * CIRCLES_PER_SPOT };

static inline int32_t circle_spot(Circle circle)
{
    return circle / CIRCLES_PER_SPOT;
}

/* A BjSideBet, or -1 for the spot's own circle. */
static inline int32_t circle_side(Circle circle)
{
    return circle % CIRCLES_PER_SPOT - 1;
}

bool circle_exists(const BjRules *rules, Circle circle);
bool circles_are_several(const BjRules *rules);

/* Where a lone bet goes: the middle of the player's spots. */
Circle circle_usual(const BjRules *rules);

/* The next that the table has, to the right (1) or the left (-1), and round again. */
Circle circle_beside(const BjRules *rules, Circle circle, int32_t direction);

int32_t stakes_in(const BjBets *bets, Circle circle);

/* A spot's side bets come down with its bet. */
void stakes_put(BjBets *bets, Circle circle, int32_t chips);

int32_t stakes_least(const BjRules *rules, Circle circle);

/* What the limits allow in the circle, and the player can cover beside the other bets. */
int32_t stakes_most(const BjView *view, const BjBets *bets, Circle circle);

/* As much of these bets as the table takes and the player can cover: the side bets go first, and
 * then the last spots. A bet of the table's least always remains. */
BjBets stakes_fit(const BjView *view, BjBets bets);
