/* Drawing without a graphics processor. SDL's own software renderer takes several times as long
 * over a tint, a stretch or a turn, and its pixels change with the clip, so a partial redraw would
 * leave seams. */
#pragma once

#include <stage/bitmap.h>

#include <SDL.h>

/* Opaque pixels to draw on. The canvas does not own them. */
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
} Blit;

static inline Canvas canvas_over(const StageBitmap *bitmap)
{
    return (Canvas){bitmap->pixels, {bitmap->w, bitmap->h}, bitmap->w};
}

/* `clip` lies within the canvas. */
void canvas_fill(Canvas canvas, SDL_Rect clip, StageColor color);
void canvas_blit(Canvas canvas, SDL_Rect clip, const Blit *blit);
