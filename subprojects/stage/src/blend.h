/* Blending premultiplied pixels over opaque ones, four at a time, in the vectors that GCC and Clang
 * offer on every processor. */
#pragma once

#include <stage/bitmap.h>

#include <string.h>

enum { QUAD = 4, FULL_WEIGHT = 256 };

typedef uint32_t Quad __attribute__((vector_size(16)));

/* Two channels of each pixel, with room for a product: blue and red, or green and alpha. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

static inline Quad quad_load(const StageColor *pixels)
{
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(StageColor *pixels, Quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

static inline Quad quad_of(uint32_t value)
{
    return (Quad){value, value, value, value};
}

static inline bool quad_is_zero(Quad quad)
{
    uint64_t halves[2];
    memcpy(halves, &quad, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

/* From 0 to 255 into 0 to WHOLE. */
static inline Quad weight_of(Quad level)
{
    return level + (level >> 7);
}

/* A pixel's weight for both of its lanes. */
static inline Lanes lanes_of(Quad weight)
{
    return (Lanes)(weight | weight << 16);
}

static inline Lanes blue_and_red(Quad quad)
{
    return (Lanes)quad & 0xFF;
}

static inline Lanes green_and_alpha(Quad quad)
{
    return (Lanes)quad >> 8;
}

/* Puts together lanes that have been multiplied by weights. */
static inline Quad quad_of_products(Lanes blue_red, Lanes green_alpha)
{
    return (Quad)(blue_red >> 8 | (green_alpha & 0xFF00));
}

static inline Quad quad_scaled(Quad quad, Lanes blue_red, Lanes green_alpha)
{
    return quad_of_products(blue_and_red(quad) * blue_red, green_and_alpha(quad) * green_alpha);
}

static inline Quad quad_mix(Quad from, Quad to, Lanes weight)
{
    const Lanes rest = FULL_WEIGHT - weight;
    return quad_of_products(blue_and_red(from) * rest + blue_and_red(to) * weight,
                            green_and_alpha(from) * rest + green_and_alpha(to) * weight);
}

static inline Quad quad_average(Quad one, Quad other)
{
    return (one & other) + ((one ^ other) >> 1 & 0x7F7F7F7FU);
}

/* Each colour times its own alpha. */
static inline Quad quad_premultiplied(Quad quad)
{
    const Quad weight = weight_of(quad >> 24);
    return quad_scaled(quad, lanes_of(weight), (Lanes)(weight | (uint32_t)FULL_WEIGHT << 16));
}

/* `top` is premultiplied, and the result is opaque. */
static inline Quad quad_over(Quad top, Quad below)
{
    const Lanes showing = lanes_of(FULL_WEIGHT - weight_of(top >> 24));
    return (top + quad_scaled(below, showing, showing)) | STAGE_BLACK;
}

/* A premultiplied colour, as weights. */
typedef struct {
    Lanes blue_red, green_alpha;
    bool is_white;
} Tint;

Tint tint_of(StageColor color);

void bitmap_premultiply(StageBitmap *bitmap);
void blend_row(StageColor *row, const StageColor *source, int count, Tint tint);
