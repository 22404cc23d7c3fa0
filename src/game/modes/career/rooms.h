/* The page of all the rooms, and the page of one: what it teaches, asks and gives. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

void rooms_draw(CareerPlay *play, Frame *frame);
void room_draw(CareerPlay *play, Frame *frame);
