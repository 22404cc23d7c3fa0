/* Frame times in a real window with the software renderer, against a bare SDL loop in the same run.
 * Usage: bench-frames [WIDTH HEIGHT]; it needs a display. */
#include "game/app/app.h"
#include "game/play/betting.h"

#include <stage/window.h>

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FLOOR_FRAMES = 600,
    FLOOR_CARDS = 12,
    ROUNDS = 20,
    DRAG_STEPS = 120,
    DRAG_PIXELS = 6,
    MOST_FRAMES = 20000
};

/* Two splits, doubles, a peek and a blackjack; the seed deals the rest. */
static const char STACK[] = "8 6 8 K 3 2 Q J K A Q 7 K 9 K Q K 5 6 J 4 9 2";

typedef struct {
    double milliseconds[MOST_FRAMES];
    size_t count;
} Times;

/* Stands between the loop and the window, to play the game and to time each frame. */
typedef struct {
    StageHost host;
    const StageHost *window;
    App *app;
    StageSize size;
    int rounds;
    int drag_steps;
    double frame_began;
    Times times, drag_times;
} Bench;

static double milliseconds(void)
{
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

static void note(Times *times, double began)
{
    if (times->count < MOST_FRAMES)
        times->milliseconds[times->count++] = milliseconds() - began;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(Times *times, double share)
{
    qsort(times->milliseconds, times->count, sizeof(double), ascending);
    return times->milliseconds[(size_t)(share * (double)(times->count - 1))];
}

static SDL_Texture *plain_texture(SDL_Renderer *renderer, StageSize size, bool is_card)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, size.w, size.h, 32, is_card ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888);
    SDL_FillRect(surface, NULL, is_card ? 0xFFF4EFE2U : 0xFF14653FU);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

static bool time_floor(StageSize size, Times *times)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("Floor", 0, 0, size.w, size.h, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    const StageSize card_size = {size.h * 155 / 1000, size.h * 217 / 1000};
    SDL_Texture *felt = plain_texture(renderer, size, false);
    SDL_Texture *card = plain_texture(renderer, card_size, true);
    for (int frame = 0; renderer && frame < FLOOR_FRAMES; frame++) {
        SDL_PumpEvents();
        const double began = milliseconds();
        SDL_RenderCopy(renderer, felt, NULL, NULL);
        for (int i = 0; i < FLOOR_CARDS; i++)
            SDL_RenderCopy(renderer, card, NULL,
                           &(SDL_Rect){i * size.w / 14, frame % 100, card_size.w, card_size.h});
        SDL_RenderPresent(renderer);
        note(times, began);
        SDL_Delay(12); /* at about the game's own rate, so that the caches are no warmer */
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return renderer != NULL;
}

/* Stage keeps its SDL window to itself, but by now it is the only one that SDL has. */
static SDL_Window *only_window(void)
{
    Uint32 id = 1;
    while (!SDL_GetWindowFromID(id))
        id++;
    return SDL_GetWindowFromID(id);
}

/* After the last round, the window's edge is dragged inwards a few pixels at a time. */
static StageInput drag_edge(Bench *bench)
{
    if (bench->drag_steps++ == DRAG_STEPS)
        return (StageInput){.kind = STAGE_INPUT_QUIT};
    SDL_SetWindowSize(only_window(), bench->size.w - bench->drag_steps * DRAG_PIXELS,
                      bench->size.h);
    return (StageInput){.kind = STAGE_INPUT_WAKE};
}

static StageInput next_move(Bench *bench)
{
    const BjView *view = &app_live(bench->app)->top.scene.view;
    StageKey key = STAGE_KEY_ENTER;
    if (view->phase == BJ_PHASE_BETTING && bench->rounds++ >= ROUNDS)
        return drag_edge(bench);
    if (view->phase == BJ_PHASE_INSURANCE)
        key = 'y';
    if (view->phase == BJ_PHASE_PLAYING) {
        const int points = view->hands[view->active].total.points;
        const bool doubles = bj_moves_have(view->legal, BJ_DOUBLE) && points / 2 == 5;
        key = bj_moves_have(view->legal, BJ_SPLIT) ? 'p' : doubles ? 'd' : points < 16 ? 'h' : 's';
    }
    return (StageInput){.kind = STAGE_INPUT_KEY, .key = key};
}

/* The window's own callbacks share its context, so the bench is found through a static. */
static Bench bench;

static bool wait_or_play(void *context, StageNanoseconds deadline, StageInput *input)
{
    bool has_input = true;
    if (deadline == STAGE_FOREVER)
        *input = next_move(&bench);
    else
        has_input = bench.window->wait(context, deadline, input);
    bench.frame_began = milliseconds();
    return has_input;
}

static void present_and_time(void *context, const StagePicture *picture)
{
    bench.window->present(context, picture);
    if (bench.rounds > 0)
        note(bench.drag_steps > 0 ? &bench.drag_times : &bench.times, bench.frame_began);
}

static bool time_game(StageSize size)
{
    SessionSetup setup = {.seed = bj_seed(1), .seed_given = true, .buyin = "10000"};
    BjCardPattern *stack = bj_cards_parse(STACK, &setup.stack_count, NULL);
    setup.stack = stack;
    Failure failure;
    StageAssets *assets = stage_assets_open(BUILT_ASSETS);
    StageWindow *window = stage_window_open(
        &(StageWindowSetup){
            "Blackjack", "icon.svg", size, {LEAST_WIDTH, LEAST_HEIGHT}, .software = true},
        assets);
    bench.app = window ? app_open(&setup, &failure) : NULL;
    if (bench.app) {
        settings_override(app_settings(bench.app), SETTING_MUTED, true);
        bench.size = size;
        bench.window = stage_window_host(window);
        bench.host = *bench.window;
        bench.host.wait = wait_or_play;
        bench.host.present = present_and_time;
        StageLoop *loop = stage_loop_new(&bench.host, app_start(bench.app, &bench.host));
        betting_set(app_live(bench.app), 18);
        while (stage_loop_frame(loop))
            continue;
        stage_loop_free(loop);
    }
    app_close(bench.app);
    stage_window_close(window);
    stage_assets_close(assets);
    free(stack);
    return bench.times.count > 0;
}

static void print_row(const char *name, Times *times)
{
    printf("%-6s %7zu %9.2f %9.2f %9.2f\n", name, times->count, percentile(times, 0.5),
           percentile(times, 0.99), percentile(times, 1));
}

int main(int argc, char **argv)
{
    static Times floor_times;
    StageSize size = {1920, 1080};
    if (argc == 3)
        size = (StageSize){SDL_atoi(argv[1]), SDL_atoi(argv[2])};
    if (!time_floor(size, &floor_times) || !time_game(size)) {
        fprintf(stderr, "Cannot draw in a window: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    printf("%dx%d, ms  frames  median  99th pct   slowest\n", size.w, size.h);
    print_row("floor", &floor_times);
    print_row("game", &bench.times);
    print_row("drag", &bench.drag_times);
    printf("The game's 99th percentile is %.2f times the floor's median.\n",
           percentile(&bench.times, 0.99) / percentile(&floor_times, 0.5));
    return EXIT_SUCCESS;
}
