#include "game/scene/drawing/drawing.h"

#include <math.h>

static const float CORNER = 16, NECK = 16, COLLAR = 5, LINE = 2.2F;
static const float SHADE = 0.36F, INK = 0.85F; /* opacities */
static const float FADE = 44, OVERSHOOT = 26;  /* its sides fade out, just beyond the cards */

/* In table units. */
typedef struct {
    StageSize size;
    StageRect area;
    Bay bay;
    float centre_y, reach; /* of its curved edge */
    float near, print_end; /* it fades before the lettering, too */
    StagePoint circle;
    float radius;
    StageColor ink;
} BayRecipe;

static float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* How far a point lies outside the lane and the collar round its circle, which flow together. */
static float distance_to_bay(const BayRecipe *recipe, StagePoint point)
{
    const float across = fmaxf(recipe->bay.left - point.x, point.x - recipe->bay.right) + CORNER;
    const float down =
        length_of(point.x, fmaxf(point.y - recipe->centre_y, 0)) - recipe->reach + CORNER;
    const float lane =
        (across > 0 && down > 0 ? length_of(across, down) : fmaxf(across, down)) - CORNER;
    const float collar =
        length_of(point.x - recipe->circle.x, point.y - recipe->circle.y) - recipe->radius;
    const float nearness = fmaxf(1 - fabsf(lane - collar) / NECK, 0);
    return fminf(lane, collar) - nearness * nearness * NECK / 4;
}

/* A bay has no far edge, but fades towards the dealer. */
static float strength_at(const BayRecipe *recipe, StagePoint point)
{
    const float clear = fmaxf(length_of(point.x, point.y - recipe->centre_y) - recipe->near,
                              point.y - recipe->print_end);
    return stage_clamp(fminf(point.y - recipe->area.y, clear + COLLAR) / FADE, 0, 1);
}

static StageBitmap paint_bay(StageAssets *assets, const char *label, const void *data)
{
    (void)assets;
    (void)label;
    const BayRecipe *recipe = data;
    StageBitmap bitmap = stage_bitmap_new(recipe->size.w, recipe->size.h);
    const float scale = (float)bitmap.w / recipe->area.w;
    for (int32_t row = 0; row < bitmap.h; row++) {
        for (int32_t column = 0; column < bitmap.w; column++) {
            const StagePoint point = {recipe->area.x + ((float)column + 0.5F) / scale,
                                      recipe->area.y + ((float)row + 0.5F) / scale};
            const float distance = distance_to_bay(recipe, point);
            if (distance > 2 * LINE)
                continue;
            const float strength = strength_at(recipe, point);
            StageColor *pixel = stage_pixel(&bitmap, column, row);
            *pixel = distance < 0 ? stage_fade(STAGE_BLACK, SHADE * strength) : 0;
            const float off_line = (fabsf(distance) - LINE / 2) * scale;
            if (off_line < 1)
                stage_blend(pixel,
                            stage_fade(recipe->ink, INK * strength * stage_coverage(off_line, 1)));
        }
    }
    return bitmap;
}

static void draw_bay(StagePicture *picture, const Layout *layout, int32_t place, Bay bay,
                     StageColor ink, float opacity)
{
    if (bay.right <= bay.left || opacity <= 0)
        return;
    const Ring circle = layout_circle(layout, place);
    const float radius = circle.radius + COLLAR;
    const float margin = COLLAR + NECK;
    const float bottom = fmaxf(circle.site.at.y + radius, layout->centre_y + layout->far) + LINE;
    const StageRect area = {bay.left - margin, bay.top - OVERSHOOT,
                            bay.right - bay.left + 2 * margin, bottom - bay.top + OVERSHOOT};
    const BayRecipe recipe = {{stage_pixels(picture, area.w), stage_pixels(picture, area.h)},
                              area,
                              bay,
                              layout->centre_y,
                              layout->far,
                              layout->near,
                              layout->print_end,
                              circle.site.at,
                              radius,
                              ink};
    stage_draw(picture, (StageDrawing){.painter = paint_bay,
                                       .label = "bay",
                                       .recipe = &recipe,
                                       .recipe_size = sizeof recipe,
                                       .pixels = recipe.size,
                                       .centre = stage_centre(area),
                                       .tint = stage_fade(STAGE_WHITE, opacity)});
}

void bays_draw(StagePicture *picture, const Scene *scene, double now, Look look)
{
    const StageColor ink = look_felt_numbered(look_felt(look))->ink;
    for (int32_t place = 0; place < PLACES; place++) {
        const SceneBay *bay = &scene->bays[place];
        const float share = stage_tween_progress(bay->tween, now);
        draw_bay(picture, &scene->layout, place, bay->before, ink, 1 - share);
        draw_bay(picture, &scene->layout, place, bay->now, ink, share);
    }
}
