/* Net winnings by round; with `expectation`, beside their expected value and its two-sigma band. */
#pragma once

#include "game/screen/frame.h"
#include "store/plot_points.h"

#define COLOR_EXPECTED 0xFF7FB4E8U

void plot_draw(Frame *frame, StageRect area, const StatisticsPoint *points, size_t count,
               bool expectation);
