/* Net winnings by round; with `expectation`, beside their expected value and its two-sigma band. */
#pragma once

#include "game/panels/graph.h"
#include "store/plot_points.h"

void plot_draw(Frame *frame, StageRect area, const StatisticsPoint *points, size_t count,
               bool expectation);
