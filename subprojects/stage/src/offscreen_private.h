/* What a film needs of its host. */
#pragma once

#include "damage.h"

#include <stage/offscreen.h>

typedef struct {
    void (*hear)(void *context, StageSound sound);
    void *context;
} Listener;

void offscreen_listen(StageOffscreen *offscreen, Listener listener);

/* stage_offscreen_pixels, with the parts that changed. */
const StageBitmap *offscreen_render(StageOffscreen *offscreen, Damage *damage);
