/* The situations that a chart cannot tell apart, pooled: what each move gains at each count. */
#pragma once

#include "analysis/counting/count_histogram.h"

typedef struct {
    BjChoice choice;    /* one of them; it borrows its cards from the samples */
    BjChartPlace place; /* its row, which for a pair is not */
    BjChartPlace total; /* that of its total; all zero at the offer of insurance */
    MoveGains *gains;   /* by bin, in least bets a round */
} Pool;

/* Those of one total against one up card lie together. */
typedef struct {
    const BjStrategy *strategy;
    Bins bins;
    size_t count;
    Pool *all;
} Pools;

/* False if memory is out. They need pools_free either way. */
bool pools_fill(Pools *pools, const Samples *samples);
void pools_free(Pools *pools);

static inline bool places_are_equal(BjChartPlace a, BjChartPlace b)
{
    return a.section == b.section && a.row == b.row && a.up == b.up;
}

/* choose.c: turns what each move gains at each count into indices. */

/* The most valuable first. Each gain is what the index adds to the better ones. */
void choose_indices(const Pools *pools, BjIndices *indices);
