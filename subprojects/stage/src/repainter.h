/* Painting every bitmap for a new size takes many frames' time. So another thread does it, while
 * the last picture is stretched to the window. */
#pragma once

#include "renderer.h"

typedef struct Repainter Repainter;

/* `done` is sent when a new size is ready to be drawn. */
Repainter *repainter_new(Uint32 done);
void repainter_free(Repainter *repainter);

/* What to draw: this picture if the renderer is ready for its size, or else the last that was. */
const StagePicture *repainter_choose(Repainter *repainter, Renderer *renderer,
                                     const StagePicture *picture);
