/* Totals over rounds at a bet of one chip. */
#pragma once

#include <blackjack/simulate.h>

static inline void winnings_add_round(BjWinnings *winnings, BjTenths net)
{
    winnings->rounds++;
    winnings->net += net;
    winnings->net_squares += (uint64_t)(net * net);
}

static inline void winnings_add(BjWinnings *sum, BjWinnings more)
{
    sum->rounds += more.rounds;
    sum->net += more.net;
    sum->net_squares += more.net_squares;
}

/* `net` is the sum of the rounds' results in tenths, and `net_squares` the sum of their squares. */
BjEstimate estimate_of_totals(uint64_t rounds, double net, double net_squares);
BjEstimate estimate_of_winnings(BjWinnings winnings);
