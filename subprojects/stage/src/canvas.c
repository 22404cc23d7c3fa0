#include "canvas.h"

#include "blend.h"

#include <math.h>
#include <stdlib.h>

/* A position in a bitmap has this many bits after the point. */
enum { FRACTION_BITS = 16, FIXED_ONE = 1 << FRACTION_BITS };

static StageColor *row_of(Canvas canvas, SDL_Rect clip, int y)
{
    return canvas.pixels + y * canvas.stride + clip.x;
}

void canvas_fill(Canvas canvas, SDL_Rect clip, StageColor color)
{
    const Quad top = quad_premultiplied(quad_of(color));
    const bool hides = color >= STAGE_BLACK;
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        StageColor *row = row_of(canvas, clip, y);
        int x = 0;
        for (; x + QUAD <= clip.w; x += QUAD)
            quad_store(row + x, hides ? top : quad_over(top, quad_load(row + x)));
        for (; x < clip.w; x++)
            row[x] = quad_over(top, quad_of(row[x]))[0];
    }
}

static void draw_row(StageColor *row, const StageColor *source, int count, const Blit *blit,
                     Tint tint)
{
    if (blit->bitmap->opaque && tint.is_white)
        memcpy(row, source, (size_t)count * sizeof *row);
    else
        blend_row(row, source, count, tint);
}

/* Room for a row, rounded up to whole quads. */
static uint32_t *new_row(int count)
{
    return stage_allocate((size_t)(count + QUAD) * sizeof(uint32_t));
}

/* Where the middle of a pixel lies in a bitmap, once its `from` pixels are stretched to `to`. */
static uint32_t source_position(int pixel, int from, int to)
{
    const int64_t position = (2 * (int64_t)pixel + 1) * from * (FIXED_ONE / 2) / to - FIXED_ONE / 2;
    return (uint32_t)SDL_clamp(position, 0, (int64_t)(from - 1) * FIXED_ONE);
}

static Lanes fraction_of(Quad positions)
{
    return lanes_of(positions >> (FRACTION_BITS - 8) & 0xFF);
}

static inline Quad gather(const StageColor *pixels, const uint32_t *positions)
{
    return (Quad){pixels[positions[0] >> FRACTION_BITS], pixels[positions[1] >> FRACTION_BITS],
                  pixels[positions[2] >> FRACTION_BITS], pixels[positions[3] >> FRACTION_BITS]};
}

/* Interpolates between two of the bitmap's rows, over the positions from `first` to `last`. */
static void mix_rows(StageColor *mixed, const StageBitmap *bitmap, uint32_t down, uint32_t first,
                     uint32_t last)
{
    const int32_t y = (int32_t)(down >> FRACTION_BITS);
    const StageColor *above = stage_pixel(bitmap, 0, y);
    const StageColor *below = stage_pixel(bitmap, 0, SDL_min(y + 1, bitmap->h - 1));
    const Lanes weight = fraction_of(quad_of(down));
    const int end = SDL_min((int)(last >> FRACTION_BITS) + 2, bitmap->w);
    int x = (int)(first >> FRACTION_BITS);
    if (down % FIXED_ONE == 0) {
        memcpy(mixed + x, above + x, (size_t)(end - x) * sizeof *mixed);
        return;
    }
    for (; x + QUAD <= end; x += QUAD)
        quad_store(mixed + x, quad_mix(quad_load(above + x), quad_load(below + x), weight));
    for (; x < end; x++)
        mixed[x] = quad_mix(quad_of(above[x]), quad_of(below[x]), weight)[0];
}

static void blit_stretched(Canvas canvas, SDL_Rect clip, const Blit *blit, Tint tint)
{
    const StageBitmap *bitmap = blit->bitmap;
    uint32_t *positions = new_row(clip.w);
    StageColor *mixed = new_row(bitmap->w);
    StageColor *line = new_row(clip.w);
    for (int x = 0; x < clip.w; x++)
        positions[x] = source_position(clip.x + x - blit->area.x, bitmap->w, blit->area.w);
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        const uint32_t down = source_position(y - blit->area.y, bitmap->h, blit->area.h);
        mix_rows(mixed, bitmap, down, positions[0], positions[clip.w - 1]);
        for (int x = 0; x < clip.w; x += QUAD)
            quad_store(line + x,
                       quad_mix(gather(mixed, positions + x), gather(mixed + 1, positions + x),
                                fraction_of(quad_load(positions + x))));
        draw_row(row_of(canvas, clip, y), line, clip.w, blit, tint);
    }
    free(positions);
    free(mixed);
    free(line);
}

static bool is_mildly_stretched_backdrop(const Blit *blit, Tint tint)
{
    const int from = blit->bitmap->w;
    const int to = blit->area.w;
    return blit->bitmap->opaque && tint.is_white && from >= QUAD && 3 * from <= 4 * to &&
           2 * to <= 3 * from;
}

/* The average of two positions, to the nearest half of a pixel. */
static int32_t halves_between(uint32_t one, uint32_t other)
{
    return (int32_t)((one / 2 + other / 2 + FIXED_ONE / 4) >> (FRACTION_BITS - 1));
}

static inline Quad quad_at_halves(const StageColor *row, uint32_t halves)
{
    return quad_average(quad_load(row + halves / 2), quad_load(row + (halves + 1) / 2));
}

static inline void store_within(StageColor *row, int length, int x, Quad quad)
{
    if (x >= 0 && x + QUAD <= length)
        quad_store(row + x, quad);
    else
        for (int i = SDL_max(-x, 0); i < QUAD && x + i < length; i++)
            row[x + i] = quad[i];
}

/* A backdrop is too large to smooth exactly in a frame's time. Its pixels are copied in fours
 * instead, from the nearest whole or half pixel, which is within a pixel but at its sides. */
static void blit_backdrop(Canvas canvas, SDL_Rect clip, const Blit *blit)
{
    const StageBitmap *bitmap = blit->bitmap;
    const SDL_Rect area = blit->area;
    const int lead = (clip.x - area.x) % QUAD; /* so that the fours do not depend on the clip */
    const int quads = (lead + clip.w + QUAD - 1) / QUAD;
    uint32_t *starts = new_row(quads);
    for (int i = 0; i < quads; i++) {
        const int x = clip.x - area.x - lead + i * QUAD;
        const int32_t middle = halves_between(source_position(x + 1, bitmap->w, area.w),
                                              source_position(x + 2, bitmap->w, area.w));
        starts[i] = (uint32_t)SDL_clamp(middle - (QUAD - 1), 0, 2 * (bitmap->w - QUAD));
    }
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        const uint32_t position = source_position(y - area.y, bitmap->h, area.h);
        const int32_t down = halves_between(position, position);
        const StageColor *above = stage_pixel(bitmap, 0, down / 2);
        const StageColor *below = stage_pixel(bitmap, 0, (down + 1) / 2);
        StageColor *row = row_of(canvas, clip, y);
        for (int i = 0, x = -lead; i < quads; i++, x += QUAD) {
            Quad quad = quad_at_halves(above, starts[i]);
            if (below != above)
                quad = quad_average(quad, quad_at_halves(below, starts[i]));
            store_within(row, clip.w, x, quad);
        }
    }
    free(starts);
}

static inline StageColor pixel_or_clear(const StageBitmap *bitmap, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < bitmap->w && y < bitmap->h ? *stage_pixel(bitmap, x, y) : 0;
}

/* The four pixels around a position, in reading order. */
static inline Quad neighbours_of(const StageBitmap *bitmap, int32_t across, int32_t down)
{
    const int32_t x = across >> FRACTION_BITS;
    const int32_t y = down >> FRACTION_BITS;
    if ((uint32_t)x < (uint32_t)bitmap->w - 1 && (uint32_t)y < (uint32_t)bitmap->h - 1) {
        const StageColor *corner = stage_pixel(bitmap, x, y);
        return (Quad){corner[0], corner[1], corner[bitmap->w], corner[bitmap->w + 1]};
    }
    if (x < -1 || y < -1 || x >= bitmap->w || y >= bitmap->h)
        return quad_of(0);
    return (Quad){pixel_or_clear(bitmap, x, y), pixel_or_clear(bitmap, x + 1, y),
                  pixel_or_clear(bitmap, x, y + 1), pixel_or_clear(bitmap, x + 1, y + 1)};
}

static inline Quad sample_four(const StageBitmap *bitmap, Quad across, Quad down)
{
    Quad near[QUAD];
    for (int i = 0; i < QUAD; i++)
        near[i] = neighbours_of(bitmap, (int32_t)across[i], (int32_t)down[i]);
    if (quad_is_zero(near[0] | near[1] | near[2] | near[3]))
        return quad_of(0);
    Quad corners[QUAD];
    for (int i = 0; i < QUAD; i++)
        corners[i] = (Quad){near[0][i], near[1][i], near[2][i], near[3][i]};
    const Lanes weight = fraction_of(across);
    return quad_mix(quad_mix(corners[0], corners[1], weight),
                    quad_mix(corners[2], corners[3], weight), fraction_of(down));
}

/* One coordinate of the position in the bitmap that a pixel shows. Negative values wrap round. */
typedef struct {
    uint32_t at_origin, per_column, per_row;
} Axis;

static Axis axis_of(SDL_Rect area, int length, double per_column, double per_row)
{
    const int64_t column_step = llround(per_column * FIXED_ONE);
    const int64_t row_step = llround(per_row * FIXED_ONE);
    const int64_t twice = (int64_t)(length - 1) * FIXED_ONE -
                          column_step * (2 * area.x + area.w - 1) -
                          row_step * (2 * area.y + area.h - 1);
    return (Axis){(uint32_t)(twice / 2), (uint32_t)column_step, (uint32_t)row_step};
}

static Quad positions_from(Axis axis, int x, int y)
{
    return axis.at_origin + axis.per_row * (uint32_t)y +
           axis.per_column * ((uint32_t)x + (Quad){0, 1, 2, 3});
}

static void blit_rotated(Canvas canvas, SDL_Rect clip, const Blit *blit, Tint tint)
{
    const StageBitmap *bitmap = blit->bitmap;
    const double sine = sinf(blit->angle * STAGE_PI / 180);
    const double cosine = cosf(blit->angle * STAGE_PI / 180);
    const double wide = (double)bitmap->w / blit->area.w;
    const double high = (double)bitmap->h / blit->area.h;
    const Axis horizontal = axis_of(blit->area, bitmap->w, cosine * wide, sine * wide);
    const Axis vertical = axis_of(blit->area, bitmap->h, -sine * high, cosine * high);
    StageColor *line = new_row(clip.w);
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        Quad across = positions_from(horizontal, clip.x, y);
        Quad down = positions_from(vertical, clip.x, y);
        for (int x = 0; x < clip.w; x += QUAD) {
            quad_store(line + x, sample_four(bitmap, across, down));
            across += horizontal.per_column * QUAD;
            down += vertical.per_column * QUAD;
        }
        blend_row(row_of(canvas, clip, y), line, clip.w, tint);
    }
    free(line);
}

void canvas_blit(Canvas canvas, SDL_Rect clip, const Blit *blit)
{
    const Tint tint = tint_of(blit->tint);
    const SDL_Rect area = blit->area;
    const bool is_stretched = area.w != blit->bitmap->w || area.h != blit->bitmap->h;
    SDL_Rect shown;
    if (blit->angle != 0)
        blit_rotated(canvas, clip, blit, tint);
    else if (!SDL_IntersectRect(&area, &clip, &shown))
        return;
    else if (is_stretched && is_mildly_stretched_backdrop(blit, tint))
        blit_backdrop(canvas, shown, blit);
    else if (is_stretched)
        blit_stretched(canvas, shown, blit, tint);
    else
        for (int y = shown.y; y < shown.y + shown.h; y++)
            draw_row(row_of(canvas, shown, y),
                     stage_pixel(blit->bitmap, shown.x - area.x, y - area.y), shown.w, blit, tint);
}
