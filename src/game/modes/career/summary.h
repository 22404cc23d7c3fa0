/* The career's record, which is its finish once the last room is cleared, and beginning again. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

void summary_draw(CareerPlay *play, Frame *frame);
void begin_again_draw(Frame *frame);
