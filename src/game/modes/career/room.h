/* The page of one room: what it teaches, asks and gives. The Vault has a second, for its indices.
 */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

void room_draw(CareerPlay *play, Frame *frame);
void indices_draw(CareerPlay *play, Frame *frame);
