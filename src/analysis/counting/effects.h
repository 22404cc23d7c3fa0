/* Effects of removal, and the sums that set them beside a system's tags. */
#pragma once

#include <blackjack/counting.h>

/* A number for each card, under its value. */
typedef struct {
    double of[BJ_VALUES + 1];
} ByValue;

/* In hundredths. */
ByValue tags_of(const BjCountSystem *system);

double mean_over(const BjCardCounts *cards, const ByValue *numbers);
double covariance_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b);

/* 0 if either is the same for all the cards. */
double correlation_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b);

/* `without` holds a value with one card of each kind gone from these. Returns how much that value
 * is expected to rise as the mean tag of the cards that are left does. */
double slope_over(const BjCardCounts *cards, const ByValue *without, const ByValue *tags);

/* The same value's linear estimate for other cards, less the value for these. */
double linear_change(const BjCardCounts *cards, const ByValue *without, const BjCardCounts *others);
