#include "blend.h"

Tint tint_of(StageColor color)
{
    const Quad tint = quad_premultiplied(quad_of(color));
    const Lanes blue_red = blue_and_red(tint);
    const Lanes green_alpha = green_and_alpha(tint);
    return (Tint){blue_red + (blue_red >> 7), green_alpha + (green_alpha >> 7),
                  color == STAGE_WHITE};
}

void bitmap_premultiply(StageBitmap *bitmap)
{
    const size_t count = bitmap->opaque ? 0 : (size_t)bitmap->w * (size_t)bitmap->h;
    size_t i = 0;
    for (; i + QUAD <= count; i += QUAD)
        quad_store(bitmap->pixels + i, quad_premultiplied(quad_load(bitmap->pixels + i)));
    for (; i < count; i++)
        bitmap->pixels[i] = quad_premultiplied(quad_of(bitmap->pixels[i]))[0];
}

static inline Quad tinted_over(Quad top, Tint tint, Quad below)
{
    return quad_over(tint.is_white ? top : quad_scaled(top, tint.blue_red, tint.green_alpha),
                     below);
}

/* Most of a sprite is either solid or clear, so several quads are tested for that at once. */
void blend_row(StageColor *row, const StageColor *source, int count, Tint tint)
{
    enum { RUN = 4 * QUAD };
    int x = 0;
    for (; x + RUN <= count; x += RUN) {
        Quad all = quad_of(STAGE_WHITE);
        Quad any = quad_of(0);
        for (int i = x; i < x + RUN; i += QUAD) {
            all &= quad_load(source + i);
            any |= quad_load(source + i);
        }
        if (tint.is_white && quad_is_zero(~all >> 24))
            memcpy(row + x, source + x, RUN * sizeof *row);
        else if (!quad_is_zero(any))
            for (int i = x; i < x + RUN; i += QUAD)
                quad_store(row + i, tinted_over(quad_load(source + i), tint, quad_load(row + i)));
    }
    for (; x + QUAD <= count; x += QUAD)
        quad_store(row + x, tinted_over(quad_load(source + x), tint, quad_load(row + x)));
    for (; x < count; x++)
        row[x] = tinted_over(quad_of(source[x]), tint, quad_of(row[x]))[0];
}
