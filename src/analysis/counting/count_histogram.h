/* The count histogram: how often a hand comes up at each count between the shuffle and the cut
 * card, weighted by the bet. */
#pragma once

#include "analysis/counting/trend.h"

enum { MOST_BINS = 256 };

/* The histogram's bins. Each holds one count unless the tags are very large, and the first and the
 * last also hold all the counts beyond them. */
typedef struct {
    int32_t first, width;
    int size;
} Bins;

/* The hand's cards and the up card. The histogram depends only on their number and their tags. */
typedef struct {
    int cards;
    int32_t tags; /* the sum of their tags */
} InPlay;

/* For each bin, the sum of chance * bet * each power of the drift (see trend.h). Its dot product
 * with a move's Trend is what the move gains in that bin. */
typedef struct {
    Trend of[MOST_BINS];
} CountHistogram;

Bins bins_for(const BjRules *rules, const BjCountSystem *system);

static inline int32_t bin_count(Bins bins, int bin)
{
    return bins.first + bin * bins.width;
}

void count_histogram(const Samples *samples, Bins bins, InPlay in_play, CountHistogram *histogram);
