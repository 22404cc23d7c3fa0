/* The points of the plot of luck: one for every round at first, then for every second, every fourth
 * and so on, so that their number stays bounded. */
#pragma once

#include "store/totals.h"

enum { STATISTICS_MAX_POINTS = 258 };

/* The running totals after one round. */
typedef struct {
    int64_t round; /* counted within the scope */
    BjTenths net;
    double expected; /* in chips; like the variance, it counts only reviewed rounds */
    double variance;
} StatisticsPoint;

/* The rest is for the store itself, inside a transaction. */

/* Each takes the totals just after a round, or just after its review. */
void plot_points_add_round(Save *save, Scope scope, const Results *results);
void plot_points_add_review(Save *save, Scope scope, const BjReviewTotals *coach);

size_t plot_points_read(Save *save, Scope scope, const Totals *totals, StatisticsPoint *points);
void plot_points_clear(Save *save, Scope scope);
