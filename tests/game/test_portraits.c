/* The tournament's pictures can be told apart, in the pixels, at the least size that they have. */
#include "career/cast.h"
#include "game/scene/drawing/portraits.h"
#include "support/suite.h"

#include <stage/offscreen.h>

#include <stdlib.h>
#include <string.h>

enum { SIDE = 36, PIXELS = SIDE * SIDE };

static const StageRect AREA = {0, 0, SIDE, SIDE};
static const StageColor GROUND = 0xFF000000U;

typedef struct {
    StageColor pixels[PIXELS];
} Sample;

static StagePicture picture;

static StagePicture *begin(void)
{
    stage_picture_begin(&picture, stage_assets_open(ASSETS), (StageSize){SIDE, SIDE});
    stage_fill(&picture, AREA, GROUND);
    return &picture;
}

static Sample finish(void)
{
    StageOffscreen *offscreen = stage_offscreen_new(picture.assets, picture.size, 60);
    const StageHost *host = stage_offscreen_host(offscreen);
    host->present(host->context, &picture);
    const StageBitmap *bitmap = stage_offscreen_pixels(offscreen);
    Sample sample;
    for (int32_t i = 0; i < PIXELS; i++)
        sample.pixels[i] = *stage_pixel(bitmap, i % SIDE, i / SIDE);
    ck_assert_pstr_eq(stage_assets_error(picture.assets), NULL);
    stage_offscreen_free(offscreen);
    stage_assets_close(picture.assets);
    return sample;
}

static int32_t distance(StageColor one, StageColor other)
{
    int32_t sum = 0;
    for (int32_t shift = 0; shift < 24; shift += 8)
        sum += abs((int32_t)(one >> shift & 0xFF) - (int32_t)(other >> shift & 0xFF));
    return sum;
}

static int32_t pixels_apart(const Sample *one, const Sample *other)
{
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += distance(one->pixels[i], other->pixels[i]) > 60;
    return count;
}

static Sample portrait(int32_t style, PortraitMood mood)
{
    portrait_draw(begin(), AREA, cast_member((uint8_t)style)->id, mood);
    return finish();
}

START_TEST(no_two_rivals_look_alike)
{
    Sample rivals[CAST_SIZE];
    for (int32_t style = 0; style < CAST_SIZE; style++) {
        rivals[style] = portrait(style, PORTRAIT_PLAIN);
        for (int32_t other = 0; other < style; other++)
            ck_assert_int_gt(pixels_apart(&rivals[style], &rivals[other]), PIXELS / 3);
    }
}
END_TEST

START_TEST(a_mood_changes_only_the_face)
{
    Sample moods[PORTRAIT_MOODS];
    for (PortraitMood mood = 0; mood < PORTRAIT_MOODS; mood++) {
        moods[mood] = portrait(_i, mood);
        for (PortraitMood other = 0; other < mood; other++) {
            ck_assert_int_gt(pixels_apart(&moods[mood], &moods[other]), 3);
            ck_assert_int_lt(pixels_apart(&moods[mood], &moods[other]), PIXELS / 16);
        }
    }
}
END_TEST

START_TEST(tokens_differ_without_their_colours)
{
    Sample emblems[TOKEN_COUNT];
    for (int32_t number = 0; number < TOKEN_COUNT; number++) {
        token_draw(begin(), AREA, number);
        emblems[number] = finish();
        for (int32_t i = 0; i < PIXELS; i++)
            emblems[number].pixels[i] =
                distance(emblems[number].pixels[i], STAGE_WHITE) < 120 ? STAGE_WHITE : GROUND;
        for (int32_t other = 0; other < number; other++)
            ck_assert_int_gt(pixels_apart(&emblems[number], &emblems[other]), PIXELS / 16);
    }
}
END_TEST

START_TEST(each_trophy_is_larger_than_the_last)
{
    begin();
    const Sample empty = finish();
    int32_t last = 0;
    for (int32_t circuit = 0; circuit < TROPHY_COUNT; circuit++) {
        trophy_draw(begin(), AREA, circuit);
        const Sample trophy = finish();
        ck_assert_int_gt(pixels_apart(&trophy, &empty), last);
        last = pixels_apart(&trophy, &empty);
    }
}
END_TEST

START_TEST(a_picture_keeps_its_shape_in_a_wide_area)
{
    button_puck_draw(begin(), (StageRect){-20, 0, SIDE + 40, SIDE});
    const Sample wide = finish();
    button_puck_draw(begin(), AREA);
    const Sample square = finish();
    ck_assert_int_eq(pixels_apart(&wide, &square), 0);
}
END_TEST

START_TEST(a_missing_picture_is_reported_before_it_is_wanted)
{
    StageAssets *assets = stage_assets_open(ASSETS);
    portraits_require(assets);
    ck_assert_pstr_eq(stage_assets_error(assets), NULL);
    stage_assets_close(assets);
    assets = stage_assets_open(ASSETS "/cards");
    portraits_require(assets);
    ck_assert_ptr_nonnull(strstr(stage_assets_error(assets), "mouse-plain.svg"));
    stage_assets_close(assets);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_two_rivals_look_alike);
    tcase_add_loop_test(tests, a_mood_changes_only_the_face, 0, CAST_SIZE);
    tcase_add_test(tests, tokens_differ_without_their_colours);
    tcase_add_test(tests, each_trophy_is_larger_than_the_last);
    tcase_add_test(tests, a_picture_keeps_its_shape_in_a_wide_area);
    tcase_add_test(tests, a_missing_picture_is_reported_before_it_is_wanted);
}
