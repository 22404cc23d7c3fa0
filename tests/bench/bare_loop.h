/* The least that a card game could do in a frame: copy a felt and twelve upright cards, and
 * present. */
#pragma once

#include "times.h"

#include <stage/geometry.h>

/* The window's edge is dragged inwards, this far in each frame. */
enum { DRAG_STEPS = 120, DRAG_PIXELS = 6 };

bool bare_loop_time(StageSize size, Times *frames, Times *drag);
