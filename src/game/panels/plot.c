#include "game/panels/graph.h"

#include <math.h>

_Static_assert((int)STATISTICS_MAX_POINTS <= (int)GRAPH_POINTS, "every point can be drawn");

StageNode *add_plot(StageNode *parent, const StatisticsPoint *points, size_t count,
                    bool expectation, const char *label)
{
    Graph graph = {(int32_t)count, expectation ? CURVES : 1, .is_a_change = true};
    for (size_t i = 0; i < count; i++) {
        const double spread = 2 * sqrt(points[i].variance);
        graph.rounds[i] = points[i].round;
        graph.chips[CURVE_MAIN][i] = (double)points[i].net / BJ_TENTHS_PER_CHIP;
        graph.chips[CURVE_EXPECTED][i] = points[i].expected;
        graph.chips[CURVE_TOP][i] = points[i].expected + spread;
        graph.chips[CURVE_BOTTOM][i] = points[i].expected - spread;
    }
    return add_graph(parent, &graph, label);
}
