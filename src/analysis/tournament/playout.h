/* Plays a tournament out from a position, at random. The round in play, and every decisive one, is
 * played by the engine's steps. In any other the bets are decided as ever, but the hands' results
 * come from a stock of rounds dealt beforehand. */
#pragma once

#include "analysis/tournament/situation.h"

enum { MOST_STOCK_ROUNDS = 16384 };

typedef struct {
    Situation start;
    uint64_t seed;
    Shoe full_shoe;
    uint32_t stock_size;
    int8_t stock[MOST_STOCK_ROUNDS][BJ_MAX_PLAYERS]; /* gains, in tenths of a bet */
} Playouts;

/* `start` must be set, and its viewer still in. The stock suits this many samples. */
void playouts_prepare(Playouts *playouts, uint32_t samples);

/* Whether the viewer goes through in this sample, after `first` if that is not NULL. A sample
 * gives each seat much the same cards whatever anyone decides, so choices differ by little luck. */
bool playout(const Playouts *playouts, uint32_t sample, const BjAction *first);
