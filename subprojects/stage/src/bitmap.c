#include <stage/bitmap.h>

#include <stage/tween.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *stage_allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) {
        fputs("Out of memory.\n", stderr);
        abort();
    }
    return memory;
}

StageBitmap stage_bitmap_new(int32_t w, int32_t h)
{
    StageBitmap bitmap = {.w = w > 1 ? w : 1, .h = h > 1 ? h : 1};
    bitmap.pixels = stage_allocate((size_t)bitmap.w * (size_t)bitmap.h * sizeof *bitmap.pixels);
    return bitmap;
}

void stage_bitmap_free(StageBitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (StageBitmap){0};
}

/* Beyond the edge lies the edge's own colour, transparent, so that filtering leaves no fringe. */
static StageColor pixel_or_margin(const StageBitmap *bitmap, int32_t x, int32_t y)
{
    const int32_t near_x = x < 0 ? 0 : x >= bitmap->w ? bitmap->w - 1 : x;
    const int32_t near_y = y < 0 ? 0 : y >= bitmap->h ? bitmap->h - 1 : y;
    const StageColor color = *stage_pixel(bitmap, near_x, near_y);
    return near_x == x && near_y == y ? color : color & 0xFFFFFFU;
}

StageColor stage_bitmap_sample(const StageBitmap *bitmap, float x, float y)
{
    if (x <= -1 || y <= -1 || x >= (float)bitmap->w || y >= (float)bitmap->h)
        return 0;
    const int32_t left = (int32_t)(x + 1) - 1;
    const int32_t top = (int32_t)(y + 1) - 1;
    StageColor rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = stage_mix_colors(pixel_or_margin(bitmap, left, top + i),
                                   pixel_or_margin(bitmap, left + 1, top + i), x - (float)left);
    return stage_mix_colors(rows[0], rows[1], y - (float)top);
}

StageSize stage_turned_size(StageSize size, float degrees)
{
    if (degrees == 0)
        return size;
    const float sine = fabsf(sinf(degrees * STAGE_PI / 180));
    const float cosine = fabsf(cosf(degrees * STAGE_PI / 180));
    return (StageSize){(int32_t)((float)size.w * cosine + (float)size.h * sine) + 2,
                       (int32_t)((float)size.w * sine + (float)size.h * cosine) + 2};
}

/* Positions in a bitmap that is being turned have this many bits after the point. */
enum { FRACTION_BITS = 16, FIXED_ONE = 1 << FRACTION_BITS };

static inline StageColor mix_by(StageColor from, StageColor to, uint32_t weight)
{
    const uint32_t lanes = 0x00FF00FFU;
    const uint32_t even = (from & lanes) * (256 - weight) + (to & lanes) * weight;
    const uint32_t odd = (from >> 8 & lanes) * (256 - weight) + (to >> 8 & lanes) * weight;
    return (even >> 8 & lanes) | (odd & ~lanes);
}

/* stage_bitmap_sample, in integers wherever the edge is not involved. */
static inline StageColor sample_fixed(const StageBitmap *bitmap, int32_t x, int32_t y)
{
    if (x <= -FIXED_ONE || y <= -FIXED_ONE || x >= bitmap->w * FIXED_ONE ||
        y >= bitmap->h * FIXED_ONE)
        return 0;
    if (x < 0 || y < 0 || x >= (bitmap->w - 1) * FIXED_ONE || y >= (bitmap->h - 1) * FIXED_ONE)
        return stage_bitmap_sample(bitmap, (float)x / FIXED_ONE, (float)y / FIXED_ONE);
    const StageColor *above = stage_pixel(bitmap, x >> FRACTION_BITS, y >> FRACTION_BITS);
    const StageColor *below = above + bitmap->w;
    const uint32_t across = (uint32_t)x >> 8 & 0xFF;
    return mix_by(mix_by(above[0], above[1], across), mix_by(below[0], below[1], across),
                  (uint32_t)y >> 8 & 0xFF);
}

/* Two samples on a diagonal keep thin lines whole where a pixel covers several. */
static inline StageColor sample_wide(const StageBitmap *bitmap, int32_t x, int32_t y, int32_t reach)
{
    const StageColor one = sample_fixed(bitmap, x - reach, y - reach);
    const StageColor other = sample_fixed(bitmap, x + reach, y + reach);
    if (one >> 24 == 0 || other >> 24 == 0)
        return stage_fade(one >> 24 ? one : other, 0.5F);
    return mix_by(one, other, 128);
}

StageBitmap stage_bitmap_turned(const StageBitmap *bitmap, float degrees, float scale,
                                StageSize size)
{
    const float sine = sinf(degrees * STAGE_PI / 180) / scale;
    const float cosine = cosf(degrees * STAGE_PI / 180) / scale;
    const int32_t step_x = (int32_t)lroundf(cosine * FIXED_ONE);
    const int32_t step_y = (int32_t)lroundf(-sine * FIXED_ONE);
    const int32_t reach = scale < 0.7F ? (int32_t)((1 / scale - 1) * 0.3F * FIXED_ONE) : 0;
    /* The middles are whole pixels, so that a bitmap which is not turned is copied exactly. */
    const StageSize middle = {bitmap->w / 2, bitmap->h / 2};
    const StageSize pivot = {size.w / 2, size.h / 2};
    StageBitmap turned = stage_bitmap_new(size.w, size.h);
    for (int32_t row = 0; row < turned.h; row++) {
        const int32_t down = row - pivot.h;
        int32_t x = middle.w * FIXED_ONE - pivot.w * step_x - down * step_y;
        int32_t y = middle.h * FIXED_ONE - pivot.w * step_y + down * step_x;
        StageColor *pixels = stage_pixel(&turned, 0, row);
        for (int32_t column = 0; column < turned.w; column++, x += step_x, y += step_y)
            pixels[column] = reach ? sample_wide(bitmap, x, y, reach) : sample_fixed(bitmap, x, y);
    }
    return turned;
}

void stage_blend(StageColor *pixel, StageColor top)
{
    const uint32_t above = top >> 24;
    if (above == 0)
        return;
    if (above == 255) {
        *pixel = top;
        return;
    }
    const uint32_t alpha = above + (*pixel >> 24) * (255 - above) / 255;
    *pixel = (stage_mix_colors(*pixel, top, (float)above / (float)alpha) & 0xFFFFFFU) | alpha << 24;
}

float stage_distance_to_box(StagePoint point, StageRect box, float radius)
{
    const StagePoint centre = stage_centre(box);
    const float x = fabsf(point.x - centre.x) - box.w / 2 + radius;
    const float y = fabsf(point.y - centre.y) - box.h / 2 + radius;
    if (x > 0 && y > 0)
        return sqrtf(x * x + y * y) - radius;
    return (x > y ? x : y) - radius;
}

float stage_coverage(float distance, float softness)
{
    const float share = stage_clamp(0.5F - distance / softness, 0, 1);
    return softness > 1 ? stage_ease_in_out(share) : share;
}

static float distance_to_segment(StagePoint point, StagePoint from, StagePoint to)
{
    const StagePoint along = {to.x - from.x, to.y - from.y};
    const float share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                        (along.x * along.x + along.y * along.y + 1e-6F);
    const StagePoint nearest = stage_mix_points(from, to, stage_clamp(share, 0, 1));
    const StagePoint away = {point.x - nearest.x, point.y - nearest.y};
    return sqrtf(away.x * away.x + away.y * away.y);
}

void stage_bitmap_curve(StageBitmap *bitmap, const StagePoint *points, size_t count, float width,
                        StageColor color)
{
    /* Coverage is gathered first, so that a joint is not painted twice. */
    enum { RUN = 16 }; /* most pixels are bare, so this many are passed over at once */
    const size_t area = (size_t)bitmap->w * (size_t)bitmap->h;
    uint8_t *coverage = stage_allocate(area + RUN);
    for (size_t i = 1; i < count; i++) {
        const StagePoint from = points[i - 1];
        const StagePoint to = points[i];
        const int32_t top = (int32_t)fmaxf(fminf(from.y, to.y) - width, 0);
        const int32_t bottom = (int32_t)fminf(fmaxf(from.y, to.y) + width + 1, (float)bitmap->h);
        const int32_t right = (int32_t)fminf(to.x + width + 1, (float)bitmap->w);
        for (int32_t y = top; y < bottom; y++) {
            for (int32_t x = (int32_t)fmaxf(from.x - width, 0); x < right; x++) {
                const StagePoint centre = {(float)x + 0.5F, (float)y + 0.5F};
                uint8_t *covered = &coverage[(ptrdiff_t)y * bitmap->w + x];
                const float distance = distance_to_segment(centre, from, to) - width / 2;
                const uint8_t level = (uint8_t)(stage_coverage(distance, 1) * 255);
                *covered = level > *covered ? level : *covered;
            }
        }
    }
    static const uint8_t BARE[RUN] = {0};
    for (size_t run = 0; run < area; run += RUN)
        if (memcmp(coverage + run, BARE, RUN) != 0)
            for (size_t i = run; i < run + RUN && i < area; i++)
                stage_blend(&bitmap->pixels[i], stage_fade(color, (float)coverage[i] / 255));
    free(coverage);
}
