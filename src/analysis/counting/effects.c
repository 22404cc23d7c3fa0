#include "analysis/counting/effects.h"

#include <math.h>

/* A variance below this is only rounding. */
static const double LEAST_VARIANCE = 1e-20;

ByValue tags_of(const BjCountSystem *system)
{
    ByValue tags = {0};
    for (int value = 1; value <= BJ_VALUES; value++)
        tags.of[value] = system->tags[value];
    return tags;
}

double mean_over(const BjCardCounts *cards, const ByValue *numbers)
{
    double sum = 0;
    for (int value = 1; value <= BJ_VALUES; value++)
        sum += cards->of[value] * numbers->of[value];
    return sum / bj_counts_size(cards);
}

double covariance_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b)
{
    const double mean_a = mean_over(cards, a), mean_b = mean_over(cards, b);
    ByValue products = {0};
    for (int value = 1; value <= BJ_VALUES; value++)
        products.of[value] = (a->of[value] - mean_a) * (b->of[value] - mean_b);
    return mean_over(cards, &products);
}

double correlation_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b)
{
    const double variances = covariance_over(cards, a, a) * covariance_over(cards, b, b);
    return variances > LEAST_VARIANCE ? covariance_over(cards, a, b) / sqrt(variances) : 0;
}

/* How far removing one card shifts the shoe's composition, as a fraction of the shoe. */
static double share_of_a_card(const BjCardCounts *cards)
{
    return 1.0 / (bj_counts_size(cards) - 1);
}

double slope_over(const BjCardCounts *cards, const ByValue *without, const ByValue *tags)
{
    const double variance = covariance_over(cards, tags, tags);
    return variance > LEAST_VARIANCE
               ? -covariance_over(cards, without, tags) / variance / share_of_a_card(cards)
               : 0;
}

double linear_change(const BjCardCounts *cards, const ByValue *without, const BjCardCounts *others)
{
    return (mean_over(cards, without) - mean_over(others, without)) / share_of_a_card(cards);
}
