/* How far a slow job has come. */
#pragma once

#include "game/screen/frame.h"

static inline void progress_bar_draw(Frame *frame, StageRect area, float share)
{
    stage_fill(frame->picture, area, COLOR_RULE);
    area.w *= share;
    stage_fill(frame->picture, area, COLOR_GOLD);
}
