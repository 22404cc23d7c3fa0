/* The player's circles on the felt as controls: to click, to drag chips to, and to drag them off.
 */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"

/* Takes a stack off the felt for as long as it is dragged. */
void circles_attend(LiveTable *live);

void circles_draw(LiveTable *live, Frame *frame);
