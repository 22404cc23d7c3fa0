/* Bitmaps that are larger than the greatest texture. */
#include "assets_private.h"
#include "renderer.h"
#include "support/suite.h"

#include <dlfcn.h>

enum { WIDTH = 120, HEIGHT = 100, RED_STEP = 2, GREEN_STEP = 3 };
static const StageSize BITMAP = {81, 60};

/* SDL's software renderer stands in for a graphics processor. It has no greatest texture, so these
 * two take the place of SDL's functions and give it one. 0 is no limit. */
static StageSize limit;

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    (void)renderer;
    *info = (SDL_RendererInfo){.max_texture_width = limit.w, .max_texture_height = limit.h};
    return 0;
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h)
{
    SDL_Texture *(*create)(SDL_Renderer *, Uint32, int, int, int) =
        dlsym(RTLD_NEXT, "SDL_CreateTexture");
    return limit.w > 0 && (w > limit.w || h > limit.h) ? NULL
                                                       : create(renderer, format, access, w, h);
}

/* A pixel's red and green say where in the bitmap it is, and its blue that it is of the bitmap. */
static StageBitmap paint_gradient(StageAssets *assets, const char *label, const void *recipe)
{
    (void)assets;
    (void)label;
    (void)recipe;
    const StageBitmap bitmap = stage_bitmap_new(BITMAP.w, BITMAP.h);
    for (int32_t y = 0; y < bitmap.h; y++)
        for (int32_t x = 0; x < bitmap.w; x++)
            *stage_pixel(&bitmap, x, y) =
                0xFF0000FFU | (uint32_t)(x * RED_STEP) << 16 | (uint32_t)(y * GREEN_STEP) << 8;
    return bitmap;
}

static StageBitmap render(StageDrawing drawing, StageSize greatest)
{
    static StagePicture picture;
    limit = greatest;
    stage_picture_begin(&picture, NULL, (StageSize){WIDTH, HEIGHT});
    drawing.painter = paint_gradient;
    drawing.pixels = BITMAP;
    drawing.centre = (StagePoint){WIDTH / 2.0F, HEIGHT / 2.0F};
    stage_fill(&picture, (StageRect){0, 0, WIDTH, HEIGHT}, STAGE_BLACK);
    stage_draw(&picture, drawing);

    StageBitmap pixels = stage_bitmap_new(WIDTH, HEIGHT);
    pixels.opaque = true;
    SDL_Surface *surface = surface_over_bitmap(&pixels);
    Renderer *renderer = renderer_new(SDL_CreateSoftwareRenderer(surface));
    renderer_draw(renderer, &picture, canvas_over(&pixels));
    SDL_RenderFlush(renderer->sdl);
    renderer_free(renderer);
    SDL_FreeSurface(surface);
    return pixels;
}

static int channel(StageColor color, int shift)
{
    return (int)(color >> shift & 0xFF);
}

/* `slack` is how many of the bitmap's pixels a screen pixel may be off by. */
static void assert_drawn_as_with_no_limit(StageDrawing drawing, StageSize greatest, int slack)
{
    StageBitmap whole = render(drawing, (StageSize){0});
    StageBitmap tiled = render(drawing, greatest);
    int covered = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const StageColor a = whole.pixels[i];
        const StageColor b = tiled.pixels[i];
        covered += channel(a, 0) > 0;
        if (channel(a, 0) != channel(b, 0) ||
            abs(channel(a, 16) - channel(b, 16)) > slack * RED_STEP ||
            abs(channel(a, 8) - channel(b, 8)) > slack * GREEN_STEP)
            ck_abort_msg("At %d, %d it is %08X and not %08X", i % WIDTH, i / WIDTH, b, a);
    }
    ck_assert_int_gt(covered, BITMAP.w * BITMAP.h / 2);
    stage_bitmap_free(&whole);
    stage_bitmap_free(&tiled);
}

static const StageSize LIMITS[] = {{81, 60}, {80, 60}, {81, 59}, {32, 32}, {29, 17}, {3, 3}};

START_TEST(a_bitmap_is_drawn_whole_under_any_limit)
{
    assert_drawn_as_with_no_limit((StageDrawing){0}, LIMITS[_i], 0);
    assert_drawn_as_with_no_limit((StageDrawing){.tint = 0x80FFC080U}, LIMITS[_i], 0);
}
END_TEST

START_TEST(a_stretched_bitmap_has_no_gap_or_overlap)
{
    const StageDrawing drawing = {.stretch = {1.37F, 0.83F}, .tint = 0xC0FFFFFFU};
    assert_drawn_as_with_no_limit(drawing, (StageSize){29, 17}, 2);
}
END_TEST

START_TEST(a_bitmap_turns_as_one_piece)
{
    assert_drawn_as_with_no_limit((StageDrawing){.angle = 180}, (StageSize){29, 17}, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bitmap_is_drawn_whole_under_any_limit, 0, SDL_arraysize(LIMITS));
    tcase_add_test(tests, a_stretched_bitmap_has_no_gap_or_overlap);
    tcase_add_test(tests, a_bitmap_turns_as_one_piece);
}
