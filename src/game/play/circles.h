/* The player's circles on the felt as controls: to click, to drag chips to, and to drag them off.
 */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"

void circles_draw(LiveTable *live, Frame *frame);
