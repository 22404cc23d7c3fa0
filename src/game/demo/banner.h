/* The plate on which the demo's captions fade in and out. */
#pragma once

#include "game/wording/wording.h"

#include <stage/picture.h>

/* All zeros is no caption. */
typedef struct {
    Words title;
    Words text;
} Caption;

typedef struct {
    Caption shown;
    float opacity;
} Banner;

/* Once a tick: fades out what is shown unless it is what is wanted, and then fades that in. */
void banner_update(Banner *banner, const Caption *wanted);

/* Over the game's finished picture, whose drawer is this far open. It gives way to any card. */
void banner_draw(Banner *banner, StagePicture *picture, float drawer);

/* Says how to stop the demo, in small letters at the top of the felt. */
void banner_draw_way_out(StagePicture *picture, float drawer);
