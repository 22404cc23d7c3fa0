/* A host with no display, whose clock moves one frame at a time: for tests and recorders. */
#pragma once

#include <stage/loop.h>

typedef struct StageOffscreen StageOffscreen;

StageOffscreen *stage_offscreen_new(StageAssets *assets, StageSize size, int32_t frames_per_second);
void stage_offscreen_free(StageOffscreen *offscreen);

const StageHost *stage_offscreen_host(const StageOffscreen *offscreen);

/* Queues input for the next frame. Its text is not copied. */
void stage_offscreen_send(StageOffscreen *offscreen, StageInput input);
void stage_offscreen_resize(StageOffscreen *offscreen, StageSize size);

/* Moves the clock on, as if the machine had stalled. */
void stage_offscreen_stall(StageOffscreen *offscreen, StageNanoseconds time);

/* Renders the last picture presented. Nothing is rendered unless this is called. */
const StageBitmap *stage_offscreen_pixels(StageOffscreen *offscreen);

/* What was last copied, which is also what a paste brings. */
const char *stage_offscreen_clipboard(const StageOffscreen *offscreen);

uint64_t stage_offscreen_sounds_played(const StageOffscreen *offscreen);
