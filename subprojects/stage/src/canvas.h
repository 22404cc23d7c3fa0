/* Drawing without a graphics processor. SDL's own software renderer takes several times as long
 * over a tint, a stretch or a turn, and gives a part of a sprite other pixels than it gives the
 * whole. */
#pragma once

#include <stage/bitmap.h>

#include <SDL.h>

/* Opaque pixels that are somebody else's. */
typedef struct {
    StageColor *pixels;
    StageSize size;
    ptrdiff_t stride; /* in pixels */
} Canvas;

typedef struct {
    const StageBitmap *bitmap; /* premultiplied */
    SDL_Rect area;             /* it is stretched to this, and then turned about its middle */
    float angle;
    StageColor tint;
    bool hasty; /* a stretch need not be smooth */
} Stamp;

static inline Canvas canvas_over(const StageBitmap *bitmap)
{
    return (Canvas){bitmap->pixels, {bitmap->w, bitmap->h}, bitmap->w};
}

/* `clip` lies within the canvas. */
void canvas_fill(Canvas canvas, SDL_Rect clip, StageColor color);
void canvas_stamp(Canvas canvas, SDL_Rect clip, const Stamp *stamp);
