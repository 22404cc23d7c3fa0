/* A month of daily shoes, each with its score. Any day up to today can be played. */
#pragma once

#include "game/modes/daily/state.h"
#include "game/screen/frame.h"

void calendar_draw(Daily *daily, Frame *frame);
