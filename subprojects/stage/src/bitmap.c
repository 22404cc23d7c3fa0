#include <stage/bitmap.h>

#include <stage/tween.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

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
    return hypotf(point.x - nearest.x, point.y - nearest.y);
}

void stage_bitmap_curve(StageBitmap *bitmap, const StagePoint *points, size_t count, float width,
                        StageColor color)
{
    /* Coverage is gathered first, so that a joint is not painted twice. */
    const size_t area = (size_t)bitmap->w * (size_t)bitmap->h;
    float *coverage = stage_allocate(area * sizeof *coverage);
    for (size_t i = 1; i < count; i++) {
        const StagePoint from = points[i - 1];
        const StagePoint to = points[i];
        const int32_t top = (int32_t)fmaxf(fminf(from.y, to.y) - width, 0);
        const int32_t bottom = (int32_t)fminf(fmaxf(from.y, to.y) + width + 1, (float)bitmap->h);
        const int32_t right = (int32_t)fminf(to.x + width + 1, (float)bitmap->w);
        for (int32_t y = top; y < bottom; y++) {
            for (int32_t x = (int32_t)fmaxf(from.x - width, 0); x < right; x++) {
                const StagePoint centre = {(float)x + 0.5F, (float)y + 0.5F};
                float *covered = &coverage[(ptrdiff_t)y * bitmap->w + x];
                const float distance = distance_to_segment(centre, from, to) - width / 2;
                *covered = fmaxf(*covered, stage_coverage(distance, 1));
            }
        }
    }
    for (size_t i = 0; i < area; i++)
        stage_blend(&bitmap->pixels[i], stage_fade(color, coverage[i]));
    free(coverage);
}
