/* Sums over rounds at a bet of one chip. */
#pragma once

#include <blackjack/simulate.h>

static inline void takings_add_round(BjTakings *takings, BjTenths net)
{
    takings->rounds++;
    takings->net += net;
    takings->net_squares += (uint64_t)(net * net);
}

static inline void takings_add(BjTakings *sum, BjTakings more)
{
    sum->rounds += more.rounds;
    sum->net += more.net;
    sum->net_squares += more.net_squares;
}

/* From the sum of some rounds' results in tenths, and that of their squares. */
BjEstimate estimate_of_sums(uint64_t rounds, double net, double net_squares);
BjEstimate estimate_of_takings(BjTakings takings);
