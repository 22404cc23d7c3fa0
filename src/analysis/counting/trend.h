/* How a gain changes with the drift: how far the mean tag of the unseen cards is from that of a
 * full shoe less the cards in play. */
#pragma once

#include "analysis/counting/effects.h"
#include "analysis/counting/samples.h"

/* A cubic in the drift, by power. */
enum { TREND_TERMS = 4 };

typedef struct {
    double terms[TREND_TERMS];
} Trend;

/* What a move gains over standing, or insuring over declining, in one of the sample shoes. */
double trend_sample(const Samples *samples, int shoe, size_t situation, BjCommandKind move);

/* The same in each of those that lack one card. */
ByValue trend_removals(const Samples *samples, size_t situation, BjCommandKind move);

Trend trend_of_move(const Samples *samples, size_t situation, BjCommandKind move);

/* Of a whole round, as a straight line. */
Trend trend_of_edge(const Samples *samples);
ByValue trend_edge_removals(const Samples *samples);
