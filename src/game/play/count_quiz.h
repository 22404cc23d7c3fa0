/* The bar while the count is being asked for: a few answers to click, or any to type. */
#pragma once

#include "game/play/state.h"

void count_quiz_draw(LiveTable *live, Frame *frame);
