/* The picture and the sound that go into a video. */
#include "clips.h"
#include "support/suite.h"

#include <stage/film.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 16, AREA = SIDE * SIDE, RATE = 30, SAMPLES_PER_FRAME = CLIP_RATE / RATE };

static const StageSound WIN = {.name = "sounds/win.wav", .volume = 0.5F};

static struct {
    StageAssets *assets;
    StageOffscreen *offscreen;
    const StageHost *host;
    StageFilm *film;
    StagePicture picture;
    Clips clips;
} studio;

static void set_up(void)
{
    studio.assets = stage_assets_open(ASSETS);
    studio.offscreen = stage_offscreen_new(studio.assets, (StageSize){SIDE, SIDE}, RATE);
    studio.host = stage_offscreen_host(studio.offscreen);
    studio.film = stage_film_new(studio.offscreen);
}

static void tear_down(void)
{
    clips_free(&studio.clips);
    stage_film_free(studio.film);
    stage_offscreen_free(studio.offscreen);
    stage_assets_close(studio.assets);
}

/* A patch on black. */
static StageFilmFrame take(StageRect patch, StageColor color)
{
    stage_picture_begin(&studio.picture, studio.assets, (StageSize){SIDE, SIDE});
    stage_fill(&studio.picture, (StageRect){0, 0, SIDE, SIDE}, STAGE_BLACK);
    stage_fill(&studio.picture, patch, color);
    studio.host->present(studio.host->context, &studio.picture);
    return stage_film_take(studio.film);
}

static void play(StageSound sound)
{
    studio.host->sound(studio.host->context, sound);
}

/* BT.709's colour bars at full strength. */
static const struct {
    StageColor color;
    uint8_t luma, cb, cr;
} BARS[] = {{STAGE_WHITE, 235, 128, 128},
            {STAGE_BLACK, 16, 128, 128},
            {0xFFFF0000U, 63, 102, 240},
            {0xFF00FF00U, 173, 42, 26},
            {0xFF0000FFU, 32, 240, 118}};

START_TEST(colours_are_those_of_bt_709)
{
    const StageFilmFrame frame = take((StageRect){0, 0, SIDE, SIDE}, BARS[_i].color);
    ck_assert_uint_eq(frame.plane_bytes, AREA * 3 / 2);
    ck_assert_int_eq(frame.planes[AREA - 1], BARS[_i].luma);
    ck_assert_int_eq(frame.planes[AREA], BARS[_i].cb);
    ck_assert_int_eq(frame.planes[frame.plane_bytes - 1], BARS[_i].cr);
}
END_TEST

START_TEST(what_moves_leaves_no_trace)
{
    uint8_t first[AREA * 3 / 2];
    memcpy(first, take((StageRect){1, 1, 3, 3}, 0xFFFF0000U).planes, sizeof first);
    ck_assert_mem_ne(first, take((StageRect){9, 7, 4, 4}, 0xFF0000FFU).planes, sizeof first);
    ck_assert_mem_eq(first, take((StageRect){1, 1, 3, 3}, 0xFFFF0000U).planes, sizeof first);
}
END_TEST

START_TEST(a_sound_begins_with_its_frame_and_runs_on)
{
    const Clip *clip = clips_voice(&studio.clips, studio.assets, WIN).clip;
    const size_t start = (size_t)3 * SAMPLES_PER_FRAME;
    for (size_t at = 0; at < start + clip->count + SAMPLES_PER_FRAME;) {
        if (at == start)
            play(WIN);
        const StageFilmFrame frame = stage_film_take(studio.film);
        bool matches = frame.sample_count == SAMPLES_PER_FRAME;
        for (size_t i = 0; i < frame.sample_count; i++, at++) {
            const int wanted =
                at >= start && at - start < clip->count ? clip->samples[at - start] : 0;
            matches &= abs(2 * frame.samples[i] - wanted) <= 1;
        }
        ck_assert_msg(matches, "before sample %zu", at);
    }
}
END_TEST

START_TEST(many_sounds_at_once_are_not_clipped)
{
    for (int i = 0; i < 2 * MAX_VOICES; i++)
        play((StageSound){.name = WIN.name, .volume = 1});
    int peak = 0;
    for (int frames = 0; frames < RATE; frames++) {
        const StageFilmFrame frame = stage_film_take(studio.film);
        for (size_t i = 0; i < frame.sample_count; i++)
            peak = abs(frame.samples[i]) > peak ? abs(frame.samples[i]) : peak;
    }
    ck_assert(peak > INT16_MAX / 2 && peak < INT16_MAX * 9 / 10);
}
END_TEST

static double length_of(StageSound sound)
{
    return (double)clips_voice(&studio.clips, studio.assets, sound).clip->count;
}

START_TEST(a_varied_sound_is_a_little_higher_or_lower)
{
    const double plain = length_of(WIN);
    double spread = 0;
    for (int i = 0; i < 10; i++)
        spread = fmax(spread, fabs(length_of((StageSound){WIN.name, .varied = true}) / plain - 1));
    ck_assert_msg(spread > 0.01 && spread < 0.06, "It varies by %f", spread);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, colours_are_those_of_bt_709, 0, sizeof BARS / sizeof *BARS);
    tcase_add_test(tests, what_moves_leaves_no_trace);
    tcase_add_test(tests, a_sound_begins_with_its_frame_and_runs_on);
    tcase_add_test(tests, many_sounds_at_once_are_not_clipped);
    tcase_add_test(tests, a_varied_sound_is_a_little_higher_or_lower);
}
