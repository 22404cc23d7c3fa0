/* One card, with its shadow. */
#pragma once

#include "game/scene/art.h"
#include "game/scene/motion.h"

/* The bitmap is painted `resting_width` wide and stretched, so moving costs no painting. */
void card_draw(StagePicture *picture, BjCard card, CardMoment moment, float resting_width,
               Look look);

static inline void card_draw_back(StagePicture *picture, StagePoint at, float width, Look look)
{
    card_draw(picture, BJ_FACE_DOWN, (CardMoment){.pose = {at, width, 0, 0}}, width, look);
}
