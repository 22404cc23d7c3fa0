/* Pixels in memory, for painters. */
#pragma once

#include <stage/geometry.h>

#include <stddef.h>

typedef struct {
    int32_t w, h;
    StageColor *pixels;
    bool opaque; /* set by its painter if no pixel needs blending */
} StageBitmap;

/* Zeroed memory. Out of memory ends the program: nothing could be drawn to say so. */
void *stage_allocate(size_t size);

/* Transparent, and at least one pixel each way. */
StageBitmap stage_bitmap_new(int32_t w, int32_t h);
void stage_bitmap_free(StageBitmap *bitmap);

static inline StageColor *stage_pixel(const StageBitmap *bitmap, int32_t x, int32_t y)
{
    return &bitmap->pixels[(ptrdiff_t)y * bitmap->w + x];
}

/* The colour between pixels; transparent outside the bitmap. */
StageColor stage_bitmap_sample(const StageBitmap *bitmap, float x, float y);

/* The size that holds a bitmap of this size once it is turned. */
StageSize stage_turned_size(StageSize size, float degrees);

/* A new bitmap of `size`, with this one in its middle, turned clockwise and scaled by 0.3 to 1. */
StageBitmap stage_bitmap_turned(const StageBitmap *bitmap, float degrees, float scale,
                                StageSize size);

/* Blends `top` over a pixel. */
void stage_blend(StageColor *pixel, StageColor top);

/* How far a point lies outside a rounded rectangle; negative inside. */
float stage_distance_to_box(StagePoint point, StageRect box, float radius);

/* How much of a pixel a shape covers, at this distance from an edge that is `softness` wide. */
float stage_coverage(float distance, float softness);

/* Paints a smooth line through points that run from left to right. */
void stage_bitmap_curve(StageBitmap *bitmap, const StagePoint *points, size_t count, float width,
                        StageColor color);
