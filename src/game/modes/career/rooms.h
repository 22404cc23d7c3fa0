/* The page of all the rooms. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

void rooms_draw(CareerPlay *play, Frame *frame);
