/* Suits and sparks that burst from a point and flutter down. */
#pragma once

#include "game/screen/frame.h"

#define CONFETTI_SECONDS 3.2

/* Nothing is left once the tween, on the shell's clock, is over. */
void confetti_draw(Frame *frame, StageTween tween, StagePoint from, int32_t pieces);
