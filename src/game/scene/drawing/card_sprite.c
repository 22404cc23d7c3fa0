#include "game/scene/drawing/card_sprite.h"

#include <math.h>

/* In card widths. */
static const float CORNER = 0.064F;
static const float MARGIN = 0.07F;
static const float DEEPEST_CURL = 0.5F;
static const float LIFT_GROWTH = 0.07F;
static const StagePoint LIFT_SHADOW_DRIFT = {0.065F, 0.16F};

/* These are animated in steps, because each step needs its own bitmap. */
enum { CURL_STEPS = 10, LIFT_STEPS = 4, GLOW_STEPS = 4 };

typedef struct {
    int32_t width;     /* of the card itself, in pixels */
    int32_t art_width; /* of the source image, which many card sizes share */
    float angle;
    float shade;
    int32_t curl;
    int32_t step; /* of a cast shadow's or a glow's strength */
} CardRecipe;

static float margin_of(const CardRecipe *recipe)
{
    return ceilf((float)recipe->width * MARGIN);
}

static StageSize paper_size(const CardRecipe *recipe)
{
    return (StageSize){recipe->width, (int32_t)ceilf((float)recipe->width * CARD_ASPECT)};
}

static StageSize sprite_size(const CardRecipe *recipe)
{
    const StageSize turned = stage_turned_size(paper_size(recipe), recipe->angle);
    const int32_t margin = (int32_t)margin_of(recipe);
    return (StageSize){turned.w + 2 * margin, turned.h + 2 * margin};
}

/* The card's rectangle within its bitmap, before rotation. */
static StageRect card_area(const CardRecipe *recipe)
{
    const StageSize size = sprite_size(recipe);
    const StageSize paper = paper_size(recipe);
    return stage_rect_around((StagePoint){(float)size.w / 2, (float)size.h / 2}, (float)paper.w,
                             (float)paper.h);
}

/* Paints a shadow behind the bitmap's contents. For speed, only pixels near the shadow's edge have
 * their distance computed. */
static void shadow_under(StageBitmap *bitmap, StageRect shape, float angle, float softness,
                         float depth)
{
    const StagePoint middle = stage_centre(shape);
    const StagePoint step = stage_turned_point((StagePoint){1, 0}, (StagePoint){0}, -angle);
    const float radius = shape.w * CORNER * 1.5F;
    for (int32_t y = 0; y < bitmap->h; y++) {
        StagePoint point = stage_turned_point((StagePoint){0.5F, (float)y + 0.5F}, middle, -angle);
        for (int32_t x = 0; x < bitmap->w; x++, point.x += step.x, point.y += step.y) {
            StageColor *pixel = stage_pixel(bitmap, x, y);
            const float across = fabsf(point.x - middle.x) - shape.w / 2;
            const float down = fabsf(point.y - middle.y) - shape.h / 2;
            const float outside = across > down ? across : down;
            if (*pixel >> 24 == 0xFF || outside > softness / 2)
                continue;
            const float coverage =
                outside < -radius - softness / 2
                    ? 1
                    : stage_coverage(stage_distance_to_box(point, shape, radius), softness);
            StageColor color = stage_fade(STAGE_BLACK, depth * coverage);
            if (*pixel >> 24)
                stage_blend(&color, *pixel);
            *pixel = color;
        }
    }
}

/* Folds the lower right corner back over the card, showing blank paper: never the card's index. */
static void curl_corner(StageBitmap *bitmap, const CardRecipe *recipe)
{
    const StageRect card = card_area(recipe);
    const float depth = card.w * DEEPEST_CURL * (float)recipe->curl / CURL_STEPS;
    const float crease = card.x + card.w + card.y + card.h - depth; /* x + y along the fold */
    for (int32_t y = bitmap->h / 2; y < bitmap->h; y++) {
        for (int32_t x = 0; x < bitmap->w; x++) {
            const StagePoint point = {(float)x + 0.5F, (float)y + 0.5F};
            const float inside = crease - point.x - point.y;
            const float lifted = inside * 0.68F; /* foreshortened, as the flap stands up */
            const float distance = stage_distance_to_box(
                (StagePoint){point.x + inside + lifted / 2, point.y + inside + lifted / 2}, card,
                card.w * CORNER);
            const StageColor paper = stage_mix_colors(0xFFBDB5A2U, 0xFFFFFCF2U,
                                                      stage_clamp(inside / depth * 2.5F, 0, 1));
            StageColor *pixel = stage_pixel(bitmap, x, y);
            stage_blend(pixel, stage_fade(STAGE_BLACK, 0.4F * stage_coverage(distance, card.x * 2) *
                                                           (float)(*pixel >> 24) / 255));
            stage_blend(pixel, stage_fade(paper, stage_coverage(distance, 1)));
            *pixel = stage_fade(*pixel, stage_coverage(-inside, 1.5F));
        }
    }
}

static void darken(StageBitmap *bitmap, float shade)
{
    const uint32_t light = (uint32_t)((1 - shade) * 256);
    for (StageColor *pixel = bitmap->pixels; pixel < stage_pixel(bitmap, 0, bitmap->h); pixel++)
        *pixel = (*pixel & STAGE_BLACK) | ((*pixel & 0xFF00FFU) * light >> 8 & 0xFF00FFU) |
                 ((*pixel & 0xFF00U) * light >> 8 & 0xFF00U);
}

static StageBitmap paint_card(StageAssets *assets, const char *file, const void *data)
{
    const CardRecipe *recipe = data;
    StageBitmap bitmap =
        stage_bitmap_turned(stage_assets_image(assets, file, recipe->art_width), recipe->angle,
                            (float)recipe->width / (float)recipe->art_width, sprite_size(recipe));
    if (recipe->shade > 0)
        darken(&bitmap, recipe->shade);
    StageRect shape = card_area(recipe);
    shape.y += margin_of(recipe) * 0.25F;
    shadow_under(&bitmap, shape, recipe->angle, margin_of(recipe) * 1.5F, 0.5F);
    if (recipe->curl > 0)
        curl_corner(&bitmap, recipe);
    return bitmap;
}

static StageBitmap paint_cast_shadow(StageAssets *assets, const char *label, const void *data)
{
    (void)assets;
    (void)label;
    const CardRecipe *recipe = data;
    const StageSize size = sprite_size(recipe);
    StageBitmap bitmap = stage_bitmap_new(size.w, size.h);
    shadow_under(&bitmap, stage_grow(card_area(recipe), -margin_of(recipe)), 0,
                 margin_of(recipe) * 4, 0.4F * (float)recipe->step / LIFT_STEPS);
    return bitmap;
}

/* The shadow is so soft that it can ignore the card's angle and round its size. */
static void draw_cast_shadow(StagePicture *picture, CardFrame moment, float flip_scale)
{
    const CardRecipe recipe = {stage_pixels(picture, 8 * roundf(moment.painted.width / 8)),
                               .step = (int32_t)lroundf(moment.lift * LIFT_STEPS)};
    const float drift = moment.lift * moment.pose.width;
    if (recipe.step > 0)
        stage_draw(picture,
                   (StageDrawing){.painter = paint_cast_shadow,
                                  .recipe = &recipe,
                                  .recipe_size = sizeof recipe,
                                  .pixels = sprite_size(&recipe),
                                  .centre = {moment.pose.at.x + LIFT_SHADOW_DRIFT.x * drift,
                                             moment.pose.at.y + LIFT_SHADOW_DRIFT.y * drift},
                                  .stretch = {flip_scale, 1}});
}

static int32_t art_width_for(const StagePicture *picture, CardPose painted)
{
    const bool is_shared =
        !painted.is_jumbo && painted.width <= CARD_WIDTH && painted.width >= CARD_WIDTH / 2.2F;
    if (is_shared)
        return stage_pixels(picture, CARD_WIDTH);
    return stage_pixels(picture, painted.width) * (painted.angle == 0 ? 1 : 2);
}

void card_draw(StagePicture *picture, BjCard card, CardFrame moment, Look look)
{
    const CardPose pose = moment.pose;
    const CardRecipe recipe = {stage_pixels(picture, moment.painted.width),
                               art_width_for(picture, moment.painted), moment.painted.angle + 0,
                               moment.painted.shade,
                               .curl = (int32_t)lroundf(moment.curl * CURL_STEPS)};
    const float size = pose.width / moment.painted.width * (1 + LIFT_GROWTH * moment.lift);
    const float flip_scale = fabsf(cosf(pose.face * STAGE_PI));
    const StageName file =
        pose.face > 0.5F ? art_face(card, moment.painted.is_jumbo, look) : art_back(look);
    draw_cast_shadow(picture, moment, flip_scale);
    stage_draw(picture, (StageDrawing){.painter = paint_card,
                                       .label = file.text,
                                       .recipe = &recipe,
                                       .recipe_size = sizeof recipe,
                                       .pixels = sprite_size(&recipe),
                                       .centre = pose.at,
                                       .stretch = {size * flip_scale,
                                                   size * stage_mix(1, CARD_TILTED, moment.tilt)}});
}

void card_draw_flat(StagePicture *picture, BjCard card, StagePoint at, float width, Look look)
{
    card_draw(picture, card, card_at_rest((CardPose){at, width, .face = card != BJ_FACE_DOWN}),
              look);
}

static StageBitmap paint_glow(StageAssets *assets, const char *label, const void *data)
{
    (void)assets;
    (void)label;
    const CardRecipe *recipe = data;
    const StageSize size = sprite_size(recipe);
    StageBitmap bitmap = stage_bitmap_new(size.w, size.h);
    shadow_under(&bitmap, card_area(recipe), recipe->angle, margin_of(recipe) * 2,
                 (float)recipe->step / GLOW_STEPS);
    for (int32_t i = 0; i < size.w * size.h; i++)
        bitmap.pixels[i] |= 0xFFDF8AU;
    return bitmap;
}

void card_draw_glow(StagePicture *picture, CardPose pose, float strength)
{
    const CardRecipe recipe = {stage_pixels(picture, pose.width * 1.07F), .angle = pose.angle + 0,
                               .step = (int32_t)ceilf(strength * GLOW_STEPS)};
    stage_draw(picture, (StageDrawing){.painter = paint_glow,
                                       .recipe = &recipe,
                                       .recipe_size = sizeof recipe,
                                       .pixels = sprite_size(&recipe),
                                       .centre = pose.at});
}

void card_prefetch(const StagePicture *picture, BjCard card, Look look)
{
    stage_assets_prefetch(picture->assets, art_face(card, false, look).text,
                          stage_pixels(picture, CARD_WIDTH));
}
