/* The page that follows a daily shoe: the score, and each mistake with its replay. */
#pragma once

#include "game/modes/daily/state.h"
#include "game/screen/frame.h"

void review_draw(Daily *daily, Frame *frame);
