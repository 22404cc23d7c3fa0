/* The chips to bet with, in the middle of the bar. */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"

void chip_rack_draw(LiveTable *live, Frame *frame);
