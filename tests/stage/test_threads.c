/* The threads that paint a new size, paint ahead and load images, beside a window that goes on
 * drawing. These tests are also for ThreadSanitizer. */
#include "assets_private.h"
#include "support/suite.h"
#include "window_private.h"

#include <stage/text.h>

#include <semaphore.h>
#include <stdlib.h>

/* SDL shares each pixel format between threads under a spin lock, which ThreadSanitizer cannot see.
 * It would report a race whenever one thread made a format and another freed it, so they are held.
 */
static const Uint32 FORMATS[] = {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_XRGB8888,
                                 SDL_PIXELFORMAT_RGBA32, SDL_PIXELFORMAT_RGB24};

static struct {
    SDL_PixelFormat *formats[SDL_arraysize(FORMATS)];
    StageAssets *assets;
    StageWindow *window;
    const StageHost *host;
    StagePicture picture;
    SDL_atomic_t pages_painted_here, pages_painted_ahead;
    SDL_threadID main_thread;
    sem_t painter_began, painter_may_end;
} rig;

static void set_up(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    rig.assets = stage_assets_open(ASSETS);
    rig.window = stage_window_open(
        &(StageWindowSetup){"Test", "icon.svg", {300, 200}, {8, 8}, .software = true}, rig.assets);
    ck_assert_msg(rig.window, "%s", stage_window_error());
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++)
        rig.formats[i] = SDL_AllocFormat(FORMATS[i]);
    rig.host = stage_window_host(rig.window);
    rig.main_thread = SDL_ThreadID();
    sem_init(&rig.painter_began, false, 0);
    sem_init(&rig.painter_may_end, false, 0);
}

static void tear_down(void)
{
    stage_window_close(rig.window);
    ck_assert_ptr_null(stage_assets_error(rig.assets));
    stage_assets_close(rig.assets);
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++)
        SDL_FreeFormat(rig.formats[i]);
    sem_destroy(&rig.painter_began);
    sem_destroy(&rig.painter_may_end);
}

/* On another thread it waits for the test, so a repaint lasts as long as the test likes. */
static StageBitmap paint_when_allowed(StageAssets *assets, const char *label, const void *recipe)
{
    (void)assets;
    (void)label;
    (void)recipe;
    if (SDL_ThreadID() != rig.main_thread) {
        sem_post(&rig.painter_began);
        sem_wait(&rig.painter_may_end);
    }
    return stage_bitmap_new(1, 1);
}

/* Something of every stock painter, scaled to the window. */
static void compose(int frame)
{
    StagePicture *picture = &rig.picture;
    stage_picture_begin(picture, rig.assets, rig.host->size(rig.host->context));
    stage_fill(picture, picture->pen.clip, 0xFF205030U);
    stage_draw(picture, (StageDrawing){.painter = paint_when_allowed, .pixels = {1, 1}});
    picture->pen.scale = (float)picture->size.w / 300;
    stage_image(picture, "table/rail.png", (StageRect){0, 100, 200, 50}, STAGE_WHITE);
    stage_image(picture, "cards/faces/KH.svg", (StageRect){10, 10, 90, 126}, STAGE_WHITE);
    stage_image(picture, "cards/faces/5S.svg", (StageRect){60, 20, 90, 126}, STAGE_WHITE);
    stage_box(picture, (StageRect){170, 20, 100, 60}, (StageBox){.radius = 8, .fill = STAGE_BLACK});
    const StageTextStyle style = {.font = "fonts/body", .size = 16, .color = STAGE_WHITE};
    char text[32];
    snprintf(text, sizeof text, "Frame %d", frame);
    stage_text(picture, text, (StagePoint){180, 40}, style);
    snprintf(text, sizeof text, "日本 %d", frame); /* from a system font */
    stage_text(picture, text, (StagePoint){180, 60}, style);
}

static void draw_frame(int frame)
{
    StageInput input;
    while (rig.host->wait(rig.host->context, 0, &input))
        continue;
    compose(frame);
    rig.host->present(rig.host->context, &rig.picture);
}

/* Returns once the repainter has begun on the window's size. */
static void begin_repaint(StageSize size)
{
    SDL_SetWindowSize(rig.window->sdl, size.w, size.h);
    draw_frame(0);
    ck_assert(stage_same_size(rig.picture.size, size));
    sem_wait(&rig.painter_began);
}

/* New frames are composed all the while, so that both threads use fonts at once. */
static void finish_repaint(void)
{
    const StageSize size = rig.picture.size;
    sem_post(&rig.painter_may_end);
    for (int frame = 1; !stage_same_size(rig.window->renderer->size, size); frame++) {
        compose(frame);
        rig.host->present(rig.host->context, &rig.picture);
    }
}

static void assert_shows_what_one_thread_draws(void)
{
    const SDL_Surface *screen = SDL_GetWindowSurface(rig.window->sdl);
    StageBitmap expected = stage_bitmap_new(screen->w, screen->h);
    Renderer *renderer = renderer_new(NULL);
    renderer_draw(renderer, &rig.picture, canvas_over(&expected));
    ck_assert_int_eq(screen->pitch, screen->w * (int)sizeof(StageColor));
    ck_assert(memcmp(screen->pixels, expected.pixels, (size_t)screen->h * (size_t)screen->pitch) ==
              0);
    renderer_free(renderer);
    stage_bitmap_free(&expected);
}

START_TEST(each_new_size_ends_as_one_thread_would_draw_it)
{
    draw_frame(0);
    for (int step = 1; step <= 8; step++) {
        begin_repaint((StageSize){300 + 17 * step, 200 + 11 * step});
        finish_repaint();
        assert_shows_what_one_thread_draws();
    }
}
END_TEST

START_TEST(the_last_picture_is_stretched_and_the_next_size_waits_its_turn)
{
    draw_frame(0);
    begin_repaint((StageSize){450, 300});
    SDL_SetWindowSize(rig.window->sdl, 600, 400);
    draw_frame(1);
    ck_assert(rig.picture.size.w == 450 && rig.window->renderer->size.w == 300);
    const SDL_Surface *screen = SDL_GetWindowSurface(rig.window->sdl);
    ck_assert_uint_eq(((const StageColor *)screen->pixels)[600 * 400 - 1], 0xFF205030U);

    finish_repaint();
    begin_repaint((StageSize){600, 400});
    finish_repaint();
    assert_shows_what_one_thread_draws();
}
END_TEST

START_TEST(a_finished_repaint_wakes_the_window)
{
    draw_frame(0);
    begin_repaint((StageSize){450, 300});
    draw_frame(0);
    sem_post(&rig.painter_may_end);
    StageInput input = {.kind = STAGE_INPUT_QUIT};
    while (input.kind != STAGE_INPUT_WAKE)
        ck_assert(rig.host->wait(rig.host->context, STAGE_FOREVER, &input));
    draw_frame(0);
    ck_assert_int_eq(rig.window->renderer->size.w, 450);
}
END_TEST

START_TEST(the_window_may_close_while_its_threads_work)
{
    draw_frame(0);
    begin_repaint((StageSize){450, 300});
    stage_assets_prefetch(rig.assets, "cards/faces/QH.svg", 400);
    sem_post(&rig.painter_may_end);
    stage_window_close(rig.window);
    rig.window = NULL;
    stage_assets_prefetch(rig.assets, "cards/faces/JH.svg", 400);
    for (size_t i = 0; i < MAX_PREFETCHES; i++)
        ck_assert_ptr_null(rig.assets->loads[i].thread);
}
END_TEST

static StageBitmap paint_page(StageAssets *assets, const char *label, const void *recipe)
{
    (void)recipe;
    SDL_AtomicIncRef(SDL_ThreadID() == rig.main_thread ? &rig.pages_painted_here
                                                       : &rig.pages_painted_ahead);
    StageBitmap page = stage_bitmap_new(400, 200);
    const StageBitmap *image = stage_assets_image(assets, label, 90);
    for (int32_t y = 0; y < image->h; y++)
        memcpy(stage_pixel(&page, 0, y), stage_pixel(image, 0, y),
               (size_t)image->w * sizeof(StageColor));
    return page;
}

/* A large bitmap, which comes after one that waits for the test. */
static void compose_page(const char *image)
{
    compose(1000);
    stage_draw(&rig.picture, (StageDrawing){paint_when_allowed, image, .pixels = {1, 1}});
    stage_draw(&rig.picture,
               (StageDrawing){paint_page, image, .pixels = {400, 200}, .centre = {200, 100}});
}

static void begin_painting_ahead(const char *image)
{
    compose_page(image);
    rig.host->paint_ahead(rig.host->context, &rig.picture);
    while (sem_trywait(&rig.painter_began) != 0)
        draw_frame(0);
}

/* Frames are drawn all the while, so that both threads use fonts at once. */
static void finish_painting_ahead(const char *image)
{
    compose_page(image);
    const StageSprite page = rig.picture.sprites[rig.picture.count - 1];
    sem_post(&rig.painter_may_end);
    for (int frame = 1; textures_lack(&rig.window->renderer->textures, &page); frame++)
        draw_frame(frame % 8);
}

static void show_page(const char *image)
{
    compose_page(image);
    rig.host->present(rig.host->context, &rig.picture);
}

static const char *const PAGES[] = {"cards/faces/2C.svg", "cards/faces/3C.svg",
                                    "cards/faces/4C.svg"};

START_TEST(a_page_painted_ahead_is_shown_without_painting_it_again)
{
    draw_frame(0);
    /* Together they are over the cache's budget, so each must outlive an older one. */
    for (int i = 0; i < 3; i++) {
        begin_painting_ahead(PAGES[i]);
        finish_painting_ahead(PAGES[i]);
        draw_frame(0);
        show_page(PAGES[i]);
        ck_assert_int_eq(SDL_AtomicGet(&rig.pages_painted_here), 0);
    }
    assert_shows_what_one_thread_draws();
}
END_TEST

START_TEST(a_page_that_is_wanted_early_is_waited_for)
{
    draw_frame(0);
    begin_painting_ahead(PAGES[0]);
    sem_post(&rig.painter_may_end);
    show_page(PAGES[0]);
    ck_assert_int_eq(SDL_AtomicGet(&rig.pages_painted_here), 0);
    assert_shows_what_one_thread_draws();
}
END_TEST

START_TEST(only_the_latest_page_is_painted_ahead)
{
    draw_frame(0);
    begin_painting_ahead(PAGES[0]);
    for (int i = 1; i < 3; i++) {
        compose_page(PAGES[i]);
        rig.host->paint_ahead(rig.host->context, &rig.picture);
    }
    sem_post(&rig.painter_may_end);
    finish_painting_ahead(PAGES[2]);
    ck_assert_int_eq(SDL_AtomicGet(&rig.pages_painted_ahead), 1);
}
END_TEST

START_TEST(the_window_may_be_resized_and_closed_while_it_paints_ahead)
{
    draw_frame(0);
    begin_painting_ahead(PAGES[0]);
    begin_repaint((StageSize){450, 300});
    sem_post(&rig.painter_may_end);
    finish_repaint();
    assert_shows_what_one_thread_draws();
    begin_painting_ahead(PAGES[1]);
    sem_post(&rig.painter_may_end);
}
END_TEST

static void sleep_until_woken(void)
{
    StageInput input;
    ck_assert(rig.host->wait(rig.host->context, STAGE_FOREVER, &input));
    ck_assert_int_eq(input.kind, STAGE_INPUT_WAKE);
}

START_TEST(the_result_of_a_job_is_painted_before_it_is_shown)
{
    draw_frame(0);
    draw_frame(0);
    const StageColor *screen = SDL_GetWindowSurface(rig.window->sdl)->pixels;
    const StageColor before = screen[50 * 300 + 5];
    for (int wakes = 0; wakes < 2; wakes++) {
        rig.host->wake(rig.host->context);
        sleep_until_woken();
        show_page(PAGES[0]);
        ck_assert_uint_eq(screen[50 * 300 + 5], before);
    }
    sem_post(&rig.painter_may_end);
    sleep_until_woken();
    show_page(PAGES[0]);
    ck_assert_uint_ne(screen[50 * 300 + 5], before);
    ck_assert_int_eq(SDL_AtomicGet(&rig.pages_painted_here), 0);
    assert_shows_what_one_thread_draws();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_new_size_ends_as_one_thread_would_draw_it);
    tcase_add_test(tests, the_last_picture_is_stretched_and_the_next_size_waits_its_turn);
    tcase_add_test(tests, a_finished_repaint_wakes_the_window);
    tcase_add_test(tests, the_window_may_close_while_its_threads_work);
    tcase_add_test(tests, a_page_painted_ahead_is_shown_without_painting_it_again);
    tcase_add_test(tests, a_page_that_is_wanted_early_is_waited_for);
    tcase_add_test(tests, the_result_of_a_job_is_painted_before_it_is_shown);
    tcase_add_test(tests, only_the_latest_page_is_painted_ahead);
    tcase_add_test(tests, the_window_may_be_resized_and_closed_while_it_paints_ahead);
}
