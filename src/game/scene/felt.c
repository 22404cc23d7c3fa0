#include "game/scene/felt.h"

#include "game/scene/layout.h"
#include "game/scene/theme.h"
#include "game/scene/words.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define THIN_SPACE "\u2009"

static const StagePoint LAMP = {TABLE_MIDDLE, 330};
static const StagePoint LAMP_REACH = {900, 560};
static const float ARC_CENTRE_Y = RAIL_Y - RAIL_RADIUS;
static const float BAND_TOP = 309, BAND_BOTTOM = 335, BAND_PADDING = 22;
static const StageColor CARPET = 0xFF1F1815U;
static const StageColor LETTERING = 0xE6E2C275U;

enum { LINES = 3, OVERSAMPLING = 2 };

typedef struct {
    StageSize size;
    float scale;
    StagePoint corner; /* the bitmap's top left, in table units */
    StageColor felt;
    char lines[LINES][160];
} FeltRecipe;

static StagePoint table_point(const FeltRecipe *recipe, int32_t x, int32_t y)
{
    return (StagePoint){recipe->corner.x + ((float)x + 0.5F) / recipe->scale,
                        recipe->corner.y + ((float)y + 0.5F) / recipe->scale};
}

static int32_t pixel_within(float units, float corner, float scale, int32_t limit)
{
    return (int32_t)stage_clamp((units - corner) * scale, 0, (float)limit);
}

/* The row where the circle about the arcs' centre, lowest at `depth`, crosses column x. */
static int32_t arc_row(const FeltRecipe *recipe, float depth, int32_t x)
{
    const float radius = depth - ARC_CENTRE_Y;
    const float across = table_point(recipe, x, 0).x - TABLE_MIDDLE;
    const float y = ARC_CENTRE_Y + sqrtf(fmaxf(radius * radius - across * across, 0));
    return pixel_within(y, recipe->corner.y, recipe->scale, recipe->size.h);
}

/* How far down the table a point's circle comes at its lowest. */
static float arc_depth(StagePoint point)
{
    const float across = point.x - TABLE_MIDDLE;
    const float down = point.y - ARC_CENTRE_Y;
    return ARC_CENTRE_Y + sqrtf(across * across + down * down);
}

static float square(float value)
{
    return value * value;
}

/* A level of 2^17 leaves the colour as it is. */
static StageColor lit(StageColor color, uint32_t level)
{
    return STAGE_BLACK | ((color >> 16 & 0xFF) * level >> 17) << 16 |
           ((color >> 8 & 0xFF) * level >> 17) << 8 | (color & 0xFF) * level >> 17;
}

/* Runs for every pixel of the window, so it keeps to integers and table look-ups. */
static void paint_cloth(StageBitmap *bitmap, const FeltRecipe *recipe, const StageBitmap *grain)
{
    enum { SHADES = 1024, FULL_LIGHT = 128 };
    uint32_t light[SHADES];
    for (int32_t i = 0; i < SHADES; i++)
        light[i] = (uint32_t)(FULL_LIGHT * 8 * (0.2F + 0.98F * expf(-3.2F * (float)i / SHADES)));

    typedef struct {
        int32_t shade, edge, grain;
    } Column;
    Column *columns = stage_allocate((size_t)bitmap->w * sizeof *columns);
    for (int32_t x = 0; x < bitmap->w; x++) {
        const float reach = square((table_point(recipe, x, 0).x - LAMP.x) / LAMP_REACH.x);
        columns[x] = (Column){(int32_t)fminf(reach * SHADES / 2.6F, SHADES / 2.0F - 1),
                              arc_row(recipe, RAIL_Y + RAIL_THICKNESS / 2, x), x % grain->w};
    }
    for (int32_t y = 0; y < bitmap->h; y++) {
        const float down = table_point(recipe, 0, y).y;
        const float reach = square((down - LAMP.y) / LAMP_REACH.y);
        const uint32_t *row_light = light + (int32_t)fminf(reach * SHADES / 2.6F, SHADES / 2.0F);
        const StageColor *row_grain = stage_pixel(grain, 0, y % grain->h);
        const bool behind_dealer = down < -RAIL_THICKNESS / 2;
        StageColor *row = stage_pixel(bitmap, 0, y);
        for (int32_t x = 0; x < bitmap->w; x++) {
            const uint32_t level =
                row_light[columns[x].shade] * (row_grain[columns[x].grain] & 0xFF);
            row[x] = lit(behind_dealer || y >= columns[x].edge ? CARPET : recipe->felt, level);
        }
    }
    free(columns);
}

/* The rail runs along the arc, and straight behind the dealer; the two meet in a mitre. */
static void paint_rail_pixel(StageBitmap *bitmap, const FeltRecipe *recipe, const StageBitmap *rail,
                             int32_t x, int32_t y)
{
    const StagePoint point = table_point(recipe, x, y);
    const float texels = (float)rail->h / RAIL_THICKNESS;
    const float across = fmaxf(arc_depth(point) - RAIL_Y, -point.y) * texels;
    const float along = fmodf(fabsf(point.x - TABLE_MIDDLE) * texels, (float)rail->w - 1);
    stage_blend(stage_pixel(bitmap, x, y), stage_bitmap_sample(rail, along, across));
}

static void paint_rail(StageBitmap *bitmap, const FeltRecipe *recipe, const StageBitmap *rail)
{
    const int32_t back = pixel_within(-RAIL_THICKNESS, recipe->corner.y, recipe->scale, bitmap->h);
    const int32_t top = pixel_within(0, recipe->corner.y, recipe->scale, bitmap->h);
    for (int32_t x = 0; x < bitmap->w; x++) {
        const int32_t inner = arc_row(recipe, RAIL_Y, x);
        const int32_t outer = arc_row(recipe, RAIL_Y + RAIL_THICKNESS, x);
        for (int32_t y = back; y < outer; y++) {
            if (y == top && inner > top)
                y = inner;
            if (y < outer)
                paint_rail_pixel(bitmap, recipe, rail, x, y);
        }
    }
}

/* Bends a white strip, painted OVERSAMPLING times too large, along the arc at `depth`. */
static void paint_along_arc(StageBitmap *bitmap, const FeltRecipe *recipe, const StageBitmap *strip,
                            float depth, StageColor color)
{
    const float texels = recipe->scale * OVERSAMPLING;
    const StagePoint half = {(float)strip->w / texels / 2, (float)strip->h / texels / 2};
    const float reach = half.x + half.y;
    const int32_t left =
        pixel_within(TABLE_MIDDLE - reach, recipe->corner.x, recipe->scale, bitmap->w);
    const int32_t right =
        pixel_within(TABLE_MIDDLE + reach, recipe->corner.x, recipe->scale, bitmap->w);
    for (int32_t x = left; x < right; x++) {
        const int32_t bottom = arc_row(recipe, depth + half.y + 2, x);
        for (int32_t y = arc_row(recipe, depth - half.y, x); y < bottom; y++) {
            const StagePoint point = table_point(recipe, x, y);
            const float turn = atanf((point.x - TABLE_MIDDLE) / (point.y - ARC_CENTRE_Y));
            const StageColor ink =
                stage_bitmap_sample(strip, (turn * (depth - ARC_CENTRE_Y) + half.x) * texels,
                                    (arc_depth(point) - depth + half.y) * texels);
            stage_blend(stage_pixel(bitmap, x, y), stage_fade(color, (float)(ink >> 24) / 255));
        }
    }
}

/* The outline around the small print, whose strip is this wide. */
static void paint_band(StageBitmap *bitmap, const FeltRecipe *recipe, int32_t text_width)
{
    const float texels = recipe->scale * OVERSAMPLING;
    const float height = (BAND_BOTTOM - BAND_TOP) * texels;
    const StageRect shape = {2, 2, (float)text_width + 2 * BAND_PADDING * texels, height};
    const float line = fmaxf(1.2F * texels, OVERSAMPLING);
    StageBitmap band = stage_bitmap_new((int32_t)shape.w + 4, (int32_t)shape.h + 4);
    for (int32_t y = 0; y < band.h; y++) {
        for (int32_t x = 0; x < band.w; x++) {
            const float distance =
                stage_distance_to_box((StagePoint){(float)x, (float)y}, shape, height / 2);
            *stage_pixel(&band, x, y) =
                stage_fade(STAGE_WHITE, stage_coverage(fabsf(distance + line / 2) - line / 2, 1));
        }
    }
    paint_along_arc(bitmap, recipe, &band, (BAND_TOP + BAND_BOTTOM) / 2,
                    stage_fade(LETTERING, 0.7F));
    stage_bitmap_free(&band);
}

static StageBitmap paint_felt(StageAssets *assets, const char *label, const void *data)
{
    (void)label;
    static const struct {
        StageFont font; /* its size in table units */
        float depth;
    } SETTING[LINES] = {{{FONT_SERIF, 34}, 264}, {{FONT_SERIF, 21}, 292}, {{FONT_BOLD, 15}, 322}};

    const FeltRecipe *recipe = data;
    StageBitmap bitmap = stage_bitmap_new(recipe->size.w, recipe->size.h);
    bitmap.opaque = true;
    paint_cloth(&bitmap, recipe, stage_assets_image(assets, "table/felt.png", 0));
    paint_rail(&bitmap, recipe, stage_assets_image(assets, "table/rail.png", 0));

    for (int32_t i = 0; i < LINES; i++) {
        StageFont font = SETTING[i].font;
        font.pixels = (int32_t)lroundf((float)font.pixels * recipe->scale * OVERSAMPLING);
        StageBitmap text = stage_assets_text(assets, &font, recipe->lines[i]);
        paint_along_arc(&bitmap, recipe, &text, SETTING[i].depth, LETTERING);
        if (i == LINES - 1)
            paint_band(&bitmap, recipe, text.w);
        stage_bitmap_free(&text);
    }
    return bitmap;
}

static Words capitals(Words line, const char *spacing)
{
    Words result = {{0}};
    for (const char *letter = line.text; *letter; letter++)
        words_join(&result, spacing, (char[]){(char)toupper((unsigned char)*letter), '\0'});
    return result;
}

static void write_lettering(FeltRecipe *recipe, const BjRules *rules)
{
    const char *odds = rules->blackjack_pays == BJ_PAYS_3_TO_2 ? "3 to 2" : "6 to 5";
    const Words lines[LINES] = {
        capitals(words("Blackjack pays %s", odds), THIN_SPACE),
        words("Dealer must draw to 16 and %s",
              rules->hits_soft17 ? "hit a soft 17" : "stand on all 17s"),
        capitals(words("%s    ·    %s    ·    Bets from %s to %s",
                       words_of_things(rules->decks, "deck").text,
                       rules->insurance ? "Insurance pays 2 to 1" : "No insurance",
                       words_of_count(rules->min_bet).text, words_of_count(rules->max_bet).text),
                 "")};
    for (int32_t i = 0; i < LINES; i++)
        snprintf(recipe->lines[i], sizeof recipe->lines[i], "%.159s", lines[i].text);
}

void felt_draw(StagePicture *picture, StageRect area, const BjRules *rules, Look look)
{
    FeltRecipe recipe = {.size = {stage_pixels(picture, area.w), stage_pixels(picture, area.h)},
                         .scale = picture->pen.scale,
                         .corner = {area.x, area.y},
                         .felt = art_felt_color(look.felt)};
    write_lettering(&recipe, rules);
    stage_draw(picture, (StageDrawing){.painter = paint_felt,
                                       .label = "felt",
                                       .recipe = &recipe,
                                       .recipe_size = sizeof recipe,
                                       .pixels = recipe.size,
                                       .centre = stage_centre(area)});
}
