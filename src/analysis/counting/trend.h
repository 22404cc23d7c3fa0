/* How a gain changes with the "drift": the mean tag of the unseen cards, less that of a full shoe
 * without the cards in play. */
#pragma once

#include "analysis/counting/effects.h"
#include "analysis/counting/samples.h"

/* A cubic polynomial in the drift: terms[n] is the coefficient of its nth power. */
enum { TREND_TERMS = 4 };

typedef struct {
    double terms[TREND_TERMS];
} Trend;

/* What a move gains over standing, or insuring over declining, in one of the sample shoes. */
double trend_sample(const Samples *samples, int shoe, size_t situation, BjCommandKind move);

/* The same in each sample shoe that lacks one card, indexed by that card's value. */
ByValue trend_removals(const Samples *samples, size_t situation, BjCommandKind move);

Trend trend_of_move(const Samples *samples, size_t situation, BjCommandKind move);

/* The trend of a whole round's value, with only the constant and linear terms. */
Trend trend_of_edge(const Samples *samples);
ByValue trend_edge_removals(const Samples *samples);
