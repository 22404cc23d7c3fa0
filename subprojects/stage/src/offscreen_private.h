/* What a film needs of its host. */
#pragma once

#include "damage.h"

#include <stage/offscreen.h>

typedef struct {
    void (*on_sound)(void *context, StageSound sound);
    void *context;
} SoundListener;

void offscreen_listen(StageOffscreen *offscreen, SoundListener listener);

/* stage_offscreen_pixels, with the parts that changed. */
const StageBitmap *offscreen_render(StageOffscreen *offscreen, Damage *damage);
