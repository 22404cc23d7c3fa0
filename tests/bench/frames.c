/* Frame times in a real window with the software renderer, against a bare SDL loop in the same run.
 * Usage: bench-frames [WIDTH HEIGHT [SCENE]]; it needs a display. Give Xvfb -noreset, since
 * each scene connects afresh. */
#include "bare_loop.h"
#include "scenes.h"
#include "window_private.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How long the pointer rests on a control before the button goes down. */
#define REST (STAGE_SECOND / 4)

/* Stands between the loop and the window, to play the game and to time each frame. The window's
 * own callbacks share its context, so there is one of these. */
static struct {
    const BenchScene *scene;
    BenchProgress progress;
    StageWindow *window;
    StageSize size;
    App *app;
    int drag_steps;
    bool is_due_a_step;
    Time woke, spent;     /* on this frame, outside its waits */
    bool has_timed_out;   /* since the last frame */
    double longest_pause; /* drawing ahead, which is in no frame but would hold up a click */
    StageNanoseconds rests_until;
    Time last_step;
    double until_sharp;
    Times times;
} bench;

static bool is_sharp(void)
{
    return stage_same_size(bench.window->renderer->size, window_pixels(bench.window));
}

static bool drag(void *context, StageNanoseconds deadline, StageInput *input)
{
    if (bench.drag_steps == DRAG_STEPS && is_sharp()) {
        bench.until_sharp = time_since(bench.last_step, (Time){0}).clock;
        *input = (StageInput){.kind = STAGE_INPUT_QUIT};
        return true;
    }
    if (bench.is_due_a_step && bench.drag_steps < DRAG_STEPS) {
        bench.is_due_a_step = false;
        SDL_SetWindowSize(bench.window->sdl, bench.size.w - ++bench.drag_steps * DRAG_PIXELS,
                          bench.size.h);
        bench.last_step = time_now();
    }
    return window_wait(context, deadline, input);
}

static bool next_input(void *context, StageNanoseconds deadline, StageInput *input)
{
    if (bench.drag_steps > 0)
        return drag(context, deadline, input);
    if (deadline != STAGE_FOREVER || worker_is_busy(bench.app->shell.worker))
        return window_wait(context, deadline, input);
    if (window_wait(context, bench.rests_until, input)) {
        /* The deadline is the benchmark's own: the loop is asleep. */
        bench.window->was_only_woken = input->kind == STAGE_INPUT_WAKE;
        return true;
    }
    if (bench_next_input(bench.scene, bench.app, &bench.progress, input)) {
        bench.rests_until = input->kind == STAGE_INPUT_MOVE ? window_now(context) + REST : 0;
        return true;
    }
    *input = (StageInput){.kind = STAGE_INPUT_QUIT};
    return !bench.scene->drags || drag(context, deadline, input);
}

static bool wait_or_play(void *context, StageNanoseconds deadline, StageInput *input)
{
    if (bench.has_timed_out)
        bench.longest_pause = fmax(bench.longest_pause, time_since(bench.woke, (Time){0}).clock);
    else
        bench.spent = time_since(bench.woke, bench.spent);
    const bool has_input = next_input(context, deadline, input);
    bench.has_timed_out = !has_input;
    bench.woke = time_now();
    return has_input;
}

static void present_and_time(void *context, const StagePicture *picture)
{
    bench.window->host.present(context, picture);
    if (bench.scene->drags ? bench.drag_steps > 0 : bench.progress.steps > 0)
        times_note(&bench.times, time_since(bench.woke, bench.spent));
    bench.is_due_a_step = true;
    bench.has_timed_out = false;
    bench.spent = (Time){0};
    bench.woke = time_now();
}

static void play(void)
{
    settings_override(app_settings(bench.app), SETTING_MUTED, true);
    StageHost host = *stage_window_host(bench.window);
    host.wait = wait_or_play;
    host.present = present_and_time;
    StageLoop *loop = stage_loop_new(&host, app_start(bench.app, &host));
    while (stage_loop_frame(loop))
        continue;
    stage_loop_free(loop);
}

/* In a new window, so that everything is painted for the first time. */
static bool time_scene(const BenchScene *scene, StageSize size)
{
    SessionSetup setup = {.table = scene->table,
                          .assignments = scene->rules,
                          .seed = bj_seed(1),
                          .seed_given = true,
                          .buyin = "10000"};
    while (setup.assignment_count < SDL_arraysize(scene->rules) &&
           scene->rules[setup.assignment_count])
        setup.assignment_count++;
    BjCardPattern *stack =
        scene->stack ? bj_cards_parse(scene->stack, &setup.stack_count, NULL) : NULL;
    setup.stack = stack;
    StageAssets *assets = stage_assets_open(BUILT_ASSETS);
    memset(&bench, 0, sizeof bench);
    bench.scene = scene;
    bench.size = size;
    bench.window = stage_window_open(
        &(StageWindowSetup){
            "Blackjack", "icon.svg", size, {LEAST_WIDTH, LEAST_HEIGHT}, .software = true},
        assets);
    Failure failure;
    bench.app = bench.window ? app_open(&setup, &failure) : NULL;
    if (bench.app)
        play();
    app_close(bench.app);
    stage_window_close(bench.window);
    stage_assets_close(assets);
    free(stack);
    return bench.times.count > 0;
}

static void print_row(const char *name, Times *times, Times *bare)
{
    const Time p99 = times_percentile(times, 0.99);
    printf("%-12s %6zu %7.2f %7.2f %7.2f %8.2f %7.2f %7.2f %8.2f %8.2f\n", name, times->count,
           times_percentile(times, 0.5).clock, times_percentile(times, 0.9).clock, p99.clock,
           times_percentile(times, 1).clock, p99.clock / times_percentile(bare, 0.99).clock,
           p99.processor, times_percentile(times, 1).processor, bench.longest_pause);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static Times bare;
    static Times bare_drag;
    const StageSize size =
        argc >= 3 ? (StageSize){SDL_atoi(argv[1]), SDL_atoi(argv[2])} : (StageSize){1920, 1080};
    if (!bare_loop_time(size, &bare, &bare_drag)) {
        fprintf(stderr, "Cannot draw in a window: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    printf("%49s %9s %16s %8s\n", "", "p99 over", "processor time", "drawing");
    printf(
        "%4dx%-4d ms  frames  median     p90     p99  slowest    bare     p99  slowest    ahead\n",
        size.w, size.h);
    print_row("bare", &bare, &bare);
    print_row("bare drag", &bare_drag, &bare_drag);
    for (const BenchScene *scene = BENCH_SCENES; scene < BENCH_SCENES + BENCH_SCENE_COUNT;
         scene++) {
        if (argc > 3 && strcmp(argv[3], scene->name) != 0)
            continue;
        if (!time_scene(scene, size)) {
            fprintf(stderr, "Cannot play %s.\n", scene->name);
            return EXIT_FAILURE;
        }
        print_row(scene->name, &bench.times, scene->drags ? &bare_drag : &bare);
        if (scene->drags)
            printf("The picture was sharp %.0f ms after the drag.\n", bench.until_sharp);
    }
    return EXIT_SUCCESS;
}
