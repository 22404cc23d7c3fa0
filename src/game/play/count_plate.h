/* The counter's figures, at a table with a cut card. */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"

void count_plate_draw(LiveTable *live, Frame *frame);
