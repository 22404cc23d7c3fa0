/* The player's betting circles and the chips in them: arithmetic on a BjBets, with no drawing. */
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

/* The table's next circle to the right (1) or the left (-1), wrapping round. */
Circle circle_beside(const BjRules *rules, Circle circle, int32_t direction);

int32_t stakes_in(const BjBets *bets, Circle circle);

/* Sets a circle's bet. Lowering a main bet lowers its side bets, which may not exceed it. */
void stakes_put(BjBets *bets, Circle circle, int32_t chips);

int32_t stakes_least(const BjRules *rules, Circle circle);

/* The largest bet for the circle that the limits allow and the player can afford with the
 * others. */
int32_t stakes_most(const BjView *view, const BjBets *bets, Circle circle);

/* Reduces the bets to what the table allows and the player can afford, dropping side bets first and
 * then the last spots. At least one minimum bet always remains. */
BjBets stakes_fit(const BjView *view, BjBets bets);
