/* Effects of removal, and the statistics that compare them with a system's tags. */
#pragma once

#include <blackjack/counting.h>

/* A number for each card, indexed by its value. */
typedef struct {
    double of[BJ_VALUES + 1];
} ByValue;

/* The system's tags, in hundredths. */
ByValue tags_of(const BjCountSystem *system);

double mean_over(const BjCardCounts *cards, const ByValue *numbers);
double covariance_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b);

/* 0 if either is the same for all the cards. */
double correlation_over(const BjCardCounts *cards, const ByValue *a, const ByValue *b);

/* `without->of[v]` is some quantity, such as the edge, with one card of value v removed from
 * `cards`. Returns the slope of that quantity against the mean tag of the cards that are left. */
double slope_over(const BjCardCounts *cards, const ByValue *without, const ByValue *tags);

/* A linear estimate of how much that quantity changes when the shoe is `others` instead of
 * `cards`. */
double linear_change(const BjCardCounts *cards, const ByValue *without, const BjCardCounts *others);
