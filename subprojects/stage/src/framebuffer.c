#include "framebuffer.h"

#include "assets_private.h"

/* Under Wayland, SDL 2 makes a window's surface out of one texture, at the unscaled size. Our own
 * textures cost the same, and have every pixel of a scaled screen. */
bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, bool on_wayland)
{
    framebuffer->window = window;
    if (on_wayland) {
        framebuffer->sdl = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
        return framebuffer->sdl != NULL;
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or SDL shows it through OpenGL */
    return SDL_GetWindowSurface(window) != NULL;
}

void framebuffer_reset(Framebuffer *framebuffer)
{
    tiles_free(&framebuffer->tiles);
    stage_bitmap_free(&framebuffer->bitmap);
}

void framebuffer_close(Framebuffer *framebuffer)
{
    framebuffer_reset(framebuffer);
    if (framebuffer->sdl)
        SDL_DestroyRenderer(framebuffer->sdl);
    *framebuffer = (Framebuffer){0};
}

static Damage draw_on_bitmap(Framebuffer *framebuffer, Renderer *renderer,
                             const StagePicture *picture, StageSize size)
{
    StageBitmap *bitmap = &framebuffer->bitmap;
    if (bitmap->w != size.w || bitmap->h != size.h) {
        framebuffer_reset(framebuffer);
        *bitmap = stage_bitmap_new(size.w, size.h);
        bitmap->opaque = true;
    }
    return renderer_draw(renderer, picture, canvas_over(bitmap));
}

static void present_by_tiles(Framebuffer *framebuffer, Renderer *renderer,
                             const StagePicture *picture)
{
    StageSize size = {1, 1};
    SDL_GetWindowSizeInPixels(framebuffer->window, &size.w, &size.h);
    const Damage drawn = draw_on_bitmap(framebuffer, renderer, picture, size);
    if (drawn.count == 0)
        return;
    if (framebuffer->tiles.count == 0)
        framebuffer->tiles = tiles_new(framebuffer->sdl, &framebuffer->bitmap);
    else
        for (int i = 0; i < drawn.count; i++)
            tiles_update(&framebuffer->tiles, &framebuffer->bitmap, drawn.rects[i]);
    tiles_draw(&framebuffer->tiles, framebuffer->sdl, (SDL_Rect){0, 0, size.w, size.h}, 0,
               STAGE_WHITE);
    SDL_RenderPresent(framebuffer->sdl);
}

/* A surface whose pixels are in another format than a bitmap's gets a converted copy. */
static Damage draw_on_surface(Framebuffer *framebuffer, Renderer *renderer,
                              const StagePicture *picture, SDL_Surface *screen)
{
    const StageSize size = {screen->w, screen->h};
    const Uint32 format = screen->format->format;
    if (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888)
        return renderer_draw(
            renderer, picture,
            (Canvas){screen->pixels, size, screen->pitch / (int)sizeof(StageColor)});
    Damage drawn = draw_on_bitmap(framebuffer, renderer, picture, size);
    SDL_Surface *source = surface_over_bitmap(&framebuffer->bitmap);
    for (int i = 0; i < drawn.count; i++)
        SDL_BlitSurface(source, &drawn.rects[i], screen, &drawn.rects[i]);
    SDL_FreeSurface(source);
    return drawn;
}

static void present_by_surface(Framebuffer *framebuffer, Renderer *renderer,
                               const StagePicture *picture)
{
    SDL_Surface *screen = SDL_GetWindowSurface(framebuffer->window);
    if (!screen)
        return;
    const Damage drawn = draw_on_surface(framebuffer, renderer, picture, screen);
    if (drawn.count > 0)
        SDL_UpdateWindowSurfaceRects(framebuffer->window, drawn.rects, drawn.count);
}

void framebuffer_present(Framebuffer *framebuffer, Renderer *renderer, const StagePicture *picture)
{
    if (framebuffer->sdl)
        present_by_tiles(framebuffer, renderer, picture);
    else
        present_by_surface(framebuffer, renderer, picture);
}
