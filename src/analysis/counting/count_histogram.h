/* At which counts a hand is met, on the way from the shuffle to the cut card, and with what bet. */
#pragma once

#include "analysis/counting/trend.h"

enum { MOST_BINS = 256 };

/* The counts that come up. A bin holds one count unless the tags are very large, and those at the
 * ends also hold all that lies beyond. */
typedef struct {
    int32_t first, width;
    int size;
} Bins;

/* All that the counts depend on: the cards in play, the up card among them. */
typedef struct {
    int cards;
    int32_t tags; /* their sum */
} InPlay;

/* For each bin, the sums of chance times bet times each power of the drift. Multiplied term by term
 * with a trend, they give what its move gains there. */
typedef struct {
    Trend of[MOST_BINS];
} CountHistogram;

Bins bins_for(const BjRules *rules, const BjCountSystem *system);

static inline int32_t bin_count(Bins bins, int bin)
{
    return bins.first + bin * bins.width;
}

void count_histogram(const Samples *samples, Bins bins, InPlay in_play, CountHistogram *met);
