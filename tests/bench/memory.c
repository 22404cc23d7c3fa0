/* Peak memory of the whole game, drawn off screen at 1280x800, as the rounds go by.
 * Usage: bench-memory FOLDER, where FOLDER is an empty one for the saved game. */
#include "game/app/app.h"

#include <stage/offscreen.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROUNDS = 10000, REPORT_EVERY = 1000, FRAMES_PER_SECOND = 10 };

static void press(StageOffscreen *offscreen, StageLoop *loop, const App *app, StageKey key)
{
    stage_offscreen_send(offscreen, (StageInput){.kind = STAGE_INPUT_KEY, .key = key});
    do
        stage_loop_frame(loop);
    while (app_activity(app) == STAGE_MOVING);
    stage_offscreen_pixels(offscreen);
}

static StageKey next_key(const BjView *view)
{
    if (view->phase == BJ_PHASE_INSURANCE)
        return 'n';
    return view->hands[view->active].total.points < 17 ? 'h' : 's';
}

int main(int argc, char **argv)
{
    const SessionSetup setup = {.folder = argv[1], .seed = bj_seed(1), .buyin = "100000"};
    Failure failure = {.text = "Usage: bench-memory FOLDER"};
    App *app = argc == 2 ? app_open(&setup, &failure) : NULL;
    if (!app) {
        fprintf(stderr, "%s\n", failure.text);
        return EXIT_FAILURE;
    }
    settings_override(app_settings(app), SETTING_SPEED, SPEED_INSTANT);
    settings_override(app_settings(app), SETTING_ALWAYS_HINT, true);
    StageAssets *assets = stage_assets_open(BUILT_ASSETS);
    StageOffscreen *offscreen =
        stage_offscreen_new(assets, (StageSize){1280, 800}, FRAMES_PER_SECOND);
    const StageHost *host = stage_offscreen_host(offscreen);
    StageLoop *loop = stage_loop_new(host, app_start(app, host));
    stage_loop_frame(loop);

    for (int round = 1; round <= ROUNDS; round++) {
        press(offscreen, loop, app, STAGE_KEY_ENTER);
        while (app_live(app)->top.scene.view.phase != BJ_PHASE_BETTING)
            press(offscreen, loop, app, next_key(&app_live(app)->top.scene.view));
        struct rusage usage;
        int64_t played = 0;
        if (round % REPORT_EVERY == 0 && getrusage(RUSAGE_SELF, &usage) == 0 &&
            history_count(session_save(app_session(app)), &played, &failure))
            printf("%6lld rounds %6.1f MB\n", (long long)played, (double)usage.ru_maxrss / 1024);
    }
    stage_loop_free(loop);
    app_close(app);
    stage_offscreen_free(offscreen);
    stage_assets_close(assets);
    return EXIT_SUCCESS;
}
