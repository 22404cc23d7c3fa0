/* Net winnings by round; with `expectation`, beside their expected value and its two-sigma band. */
#pragma once

#include "game/screen/frame.h"
#include "store/statistics.h"

#define COLOR_EXPECTED 0xFF7FB4E8U

void plot_draw(Frame *frame, StageRect area, const Statistics *figures, bool expectation);
