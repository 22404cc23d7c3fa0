/* Points, rectangles and colours. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define STAGE_PI 3.14159265F

typedef struct {
    float x, y;
} StagePoint;

typedef struct {
    float x, y, w, h;
} StageRect;

typedef struct {
    int32_t w, h;
} StageSize;

/* 0xAARRGGBB, with straight alpha. */
typedef uint32_t StageColor;

#define STAGE_WHITE 0xFFFFFFFFU
#define STAGE_BLACK 0xFF000000U

static inline float stage_clamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline float stage_mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline StagePoint stage_mix_points(StagePoint from, StagePoint to, float share)
{
    return (StagePoint){stage_mix(from.x, to.x, share), stage_mix(from.y, to.y, share)};
}

static inline bool stage_same_size(StageSize a, StageSize b)
{
    return a.w == b.w && a.h == b.h;
}

static inline StagePoint stage_centre(StageRect rect)
{
    return (StagePoint){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline StageRect stage_rect_around(StagePoint centre, float w, float h)
{
    return (StageRect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline StageRect stage_grow(StageRect rect, float margin)
{
    return stage_rect_around(stage_centre(rect), rect.w + 2 * margin, rect.h + 2 * margin);
}

static inline bool stage_contains(StageRect rect, StagePoint point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool stage_overlap(StageRect a, StageRect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Empty if they do not overlap. */
static inline StageRect stage_intersection(StageRect a, StageRect b)
{
    const float x = stage_clamp(a.x, b.x, b.x + b.w), y = stage_clamp(a.y, b.y, b.y + b.h);
    return (StageRect){x, y, stage_clamp(a.x + a.w, b.x, b.x + b.w) - x,
                       stage_clamp(a.y + a.h, b.y, b.y + b.h) - y};
}

/* Multiplies the colour's alpha. */
static inline StageColor stage_fade(StageColor color, float opacity)
{
    return (color & 0xFFFFFFU) | (uint32_t)((float)(color >> 24) * opacity + 0.5F) << 24;
}

static inline StageColor stage_mix_colors(StageColor from, StageColor to, float share)
{
    const uint32_t weight = (uint32_t)(share * 256 + 0.5F);
    const uint32_t lanes = 0x00FF00FFU; /* two channels at a time */
    const uint32_t even = (from & lanes) * (256 - weight) + (to & lanes) * weight;
    const uint32_t odd = (from >> 8 & lanes) * (256 - weight) + (to >> 8 & lanes) * weight;
    return (even >> 8 & lanes) | (odd & ~lanes);
}
