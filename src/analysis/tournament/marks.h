/* What a player has to beat, and the bets that beat it. A win here is one at even money. */
#pragma once

#include "analysis/tournament/situation.h"

/* What each of the others gains, in tenths. */
typedef struct {
    BjTenths of[BJ_MAX_PLAYERS];
} Gains;

/* If all win, or all lose, their bets. Whoever has yet to bet does as well as any bet could. */
Gains gains_if_all_win(const Contest *contest);
Gains gains_if_all_lose(const Contest *contest);

/* The fewest chips that end the round in the first `places`, of fewer than are in. */
BjTenths mark_to_reach(const Contest *contest, uint8_t player, uint8_t places, const Gains *gains);

/* In whole chips, and not held to the limits: the least bet whose win reaches a mark, and the most
 * whose loss stays at one. */
int64_t bet_to_reach(const Contest *contest, uint8_t player, BjTenths mark);
int64_t bet_to_stay_at(const Contest *contest, uint8_t player, BjTenths mark);

/* Those two bets for the first `places`, if all win and if all lose. */
int64_t high_bet(const Contest *contest, uint8_t player, uint8_t places);
int64_t low_bet(const Contest *contest, uint8_t player, uint8_t places);

/* The high bet, if all who can afford to double do so. */
int64_t covering_bet(const Contest *contest, uint8_t player, uint8_t places);

/* How far the player is from the first `places` as the stacks stand: 0 or less within them. */
BjTenths shortfall(const Contest *contest, uint8_t player, uint8_t places);

/* The best placed of the others, or of those of them who have bet; or BJ_NOBODY. */
int8_t leading_opponent(const Contest *contest, uint8_t player, bool must_have_bet);
