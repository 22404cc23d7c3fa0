/* Chips against rounds: a curve, and perhaps a band and a second curve behind it. */
#pragma once

#include "game/screen/frame.h"
#include "store/plot_points.h"

#define COLOR_EXPECTED 0xFF7FB4E8U

typedef enum { CURVE_MAIN, CURVE_TOP, CURVE_BOTTOM, CURVE_EXPECTED, CURVES } Curve;

enum { GRAPH_POINTS = 258 };

typedef struct {
    int32_t count;
    int32_t curves;   /* how many to draw, in the order of Curve */
    bool is_a_change; /* the values are gains and losses, so labels have signs */
    int64_t rounds[GRAPH_POINTS];
    double chips[CURVES][GRAPH_POINTS];
} Graph;

/* It takes the spare room. `label` says what it shows, for a screen reader. */
StageNode *add_graph(StageNode *parent, const Graph *graph, const char *label);

/* Plots net winnings by round (plot.c). `expectation` adds their expected value and its two-sigma
 * band. */
StageNode *add_plot(StageNode *parent, const StatisticsPoint *points, size_t count,
                    bool expectation, const char *label);
