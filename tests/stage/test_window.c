/* The window and the speaker, on SDL's drivers that need no hardware. */
#include "speaker.h"
#include "support/suite.h"

#include <stage/window.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

static int paintings;

static StageBitmap paint_and_count(StageAssets *assets, const char *label, const void *recipe)
{
    (void)assets;
    (void)label;
    (void)recipe;
    paintings++;
    return stage_bitmap_new(8, 8);
}

/* Takes all the input that is waiting, and returns whether any of it asks for a frame. */
static bool is_woken(const StageHost *host)
{
    bool woken = false;
    StageInput input;
    while (host->wait(host->context, 0, &input))
        woken |= input.kind == STAGE_INPUT_WAKE;
    return woken;
}

START_TEST(lost_textures_are_painted_again)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    StageAssets *assets = stage_assets_open(ASSETS);
    StageWindow *window = stage_window_open(
        &(StageWindowSetup){"Test", "icon.svg", {64, 64}, {8, 8}, .software = true}, assets);
    ck_assert_msg(window, "%s", stage_window_error());
    const StageHost *host = stage_window_host(window);
    is_woken(host);

    StagePicture *picture = stage_allocate(sizeof *picture);
    stage_picture_begin(picture, assets, host->size(host->context));
    stage_draw(picture,
               (StageDrawing){.painter = paint_and_count, .pixels = {8, 8}, .centre = {20, 20}});
    paintings = 0;
    host->present(host->context, picture);
    host->present(host->context, picture);
    ck_assert(paintings == 1 && !is_woken(host));

    SDL_PushEvent(&(SDL_Event){.type = _i ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET});
    ck_assert(is_woken(host));
    host->present(host->context, picture);
    ck_assert_int_eq(paintings, 2);

    free(picture);
    stage_window_close(window);
    stage_assets_close(assets);
}
END_TEST

START_TEST(no_audio_device_means_silence)
{
    setenv("SDL_AUDIODRIVER", "absent", true);
    StageAssets *assets = stage_assets_open(ASSETS);
    Speaker speaker = {0};
    speaker_play(&speaker, assets, (StageSound){.name = "sounds/chip.wav", .volume = 1}, 0);
    speaker_play(&speaker, assets, (StageSound){.name = "sounds/chip.wav", .volume = 1}, 0);
    ck_assert(!stage_assets_error(assets) && speaker_idle_time(&speaker) == STAGE_FOREVER);
    speaker_close(&speaker);
    stage_assets_close(assets);
    SDL_Quit();
}
END_TEST

START_TEST(the_device_is_closed_when_idle_and_opens_again)
{
    setenv("SDL_AUDIODRIVER", "dummy", true);
    StageAssets *assets = stage_assets_open(ASSETS);
    Speaker speaker = {0};
    for (int i = 0; i < 2; i++) {
        speaker_play(&speaker, assets, (StageSound){.name = "sounds/chip.wav", .volume = 1},
                     STAGE_SECOND);
        ck_assert(Mix_GetChunk(0) && !stage_assets_error(assets));
        const StageNanoseconds idle = speaker_idle_time(&speaker);
        ck_assert(idle > STAGE_SECOND && idle < STAGE_FOREVER);
        speaker_close(&speaker);
        ck_assert(!Mix_QuerySpec(NULL, NULL, NULL));
    }
    speaker_play(&speaker, assets, (StageSound){.name = "sounds/absent.wav", .volume = 1}, 0);
    ck_assert_ptr_nonnull(strstr(stage_assets_error(assets), "sounds/absent.wav"));
    speaker_close(&speaker);
    stage_assets_close(assets);
    SDL_Quit();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lost_textures_are_painted_again, 0, 2);
    tcase_add_test(tests, no_audio_device_means_silence);
    tcase_add_test(tests, the_device_is_closed_when_idle_and_opens_again);
}
