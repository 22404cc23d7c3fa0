#include "game/scene/card_sprite.h"

#include <math.h>

/* In card widths. */
static const float CORNER = 0.064F;
static const float MARGIN = 0.07F;
static const float DEEPEST_CURL = 0.5F;

static const float LIFT_GROWTH = 0.07F;
static const StagePoint LIFT_SHADOW_DRIFT = {8, 20};

/* Each step is a bitmap of its own. */
enum { CURL_STEPS = 10, LIFT_STEPS = 8 };

typedef struct {
    int32_t width; /* of the card itself, in pixels */
    int32_t curl;
    int32_t lift; /* for its cast shadow, where a painted fade is quicker to draw than a tint */
} CardRecipe;

static int32_t margin_of(const CardRecipe *recipe)
{
    return (int32_t)ceilf((float)recipe->width * MARGIN);
}

static StageRect card_area(const CardRecipe *recipe)
{
    const float margin = (float)margin_of(recipe);
    const float width = (float)recipe->width;
    return (StageRect){margin, margin, width, ceilf(width * CARD_ASPECT)};
}

static StageSize sprite_size(const CardRecipe *recipe)
{
    const StageRect area = card_area(recipe);
    return (StageSize){(int32_t)(area.w + 2 * area.x), (int32_t)(area.h + 2 * area.y)};
}

static StageBitmap shadow_of(const CardRecipe *recipe, StageRect shape, float softness, float depth)
{
    const StageSize size = sprite_size(recipe);
    StageBitmap bitmap = stage_bitmap_new(size.w, size.h);
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            const float distance = stage_distance_to_box(
                (StagePoint){(float)x + 0.5F, (float)y + 0.5F}, shape, shape.w * CORNER * 1.5F);
            *stage_pixel(&bitmap, x, y) =
                stage_fade(STAGE_BLACK, depth * stage_coverage(distance, softness));
        }
    }
    return bitmap;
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
            const float lifted = inside * 0.68F; /* more than a half: it stands up, foreshortened */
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

static StageBitmap paint_card(StageAssets *assets, const char *file, const void *data)
{
    const CardRecipe *recipe = data;
    const int32_t margin = margin_of(recipe);
    StageRect shape = card_area(recipe);
    shape.y += shape.x * 0.25F;
    StageBitmap bitmap = shadow_of(recipe, shape, shape.x * 1.5F, 0.5F);

    const StageBitmap *art = stage_assets_image(assets, file, recipe->width);
    for (int32_t y = 0; y < art->h && y + margin < bitmap.h; y++)
        for (int32_t x = 0; x < art->w && x + margin < bitmap.w; x++)
            stage_blend(stage_pixel(&bitmap, x + margin, y + margin), *stage_pixel(art, x, y));
    if (recipe->curl > 0)
        curl_corner(&bitmap, recipe);
    return bitmap;
}

static StageBitmap paint_cast_shadow(StageAssets *assets, const char *label, const void *data)
{
    (void)assets;
    (void)label;
    const CardRecipe *recipe = data;
    const StageRect card = card_area(recipe);
    return shadow_of(recipe, stage_grow(card, -card.x), card.x * 4,
                     0.4F * (float)recipe->lift / LIFT_STEPS);
}

void card_draw(StagePicture *picture, BjCard card, CardMoment moment, float resting_width,
               Look look)
{
    const CardPose pose = moment.pose;
    const CardRecipe recipe = {.width = stage_pixels(picture, resting_width),
                               .curl = (int32_t)lroundf(moment.curl * CURL_STEPS)};
    const float size = pose.width / resting_width * (1 + LIFT_GROWTH * moment.lift);
    const StageName file = pose.face > 0.5F ? art_face(card, look) : art_back(look);
    const StageDrawing drawing = {.painter = paint_card,
                                  .label = file.text,
                                  .recipe = &recipe,
                                  .recipe_size = sizeof recipe,
                                  .pixels = sprite_size(&recipe),
                                  .centre = pose.at,
                                  .stretch = {size * fabsf(cosf(pose.face * STAGE_PI)), size},
                                  .angle = pose.angle};
    const CardRecipe cast = {recipe.width, .lift = (int32_t)lroundf(moment.lift * LIFT_STEPS)};
    if (cast.lift > 0) {
        StageDrawing shadow = drawing;
        shadow.recipe = &cast;
        shadow.painter = paint_cast_shadow;
        shadow.label = NULL;
        shadow.centre.x += LIFT_SHADOW_DRIFT.x * moment.lift;
        shadow.centre.y += LIFT_SHADOW_DRIFT.y * moment.lift;
        if (fabsf(pose.angle) < 15) /* too soft for a small turn to show, and turning is slow */
            shadow.angle = 0;
        stage_draw(picture, shadow);
    }
    stage_draw(picture, drawing);
}
