#include "bare_loop.h"

#include <SDL.h>

enum { FRAMES = 600, CARDS = 12 };

static SDL_Texture *plain_texture(SDL_Renderer *renderer, StageSize size, bool is_card)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, size.w, size.h, 32, is_card ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888);
    SDL_FillRect(surface, NULL, is_card ? 0xFFF4EFE2U : 0xFF14653FU);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

bool bare_loop_time(StageSize size, Times *frames, Times *drag)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, size.w, size.h, SDL_WINDOW_RESIZABLE);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    const StageSize card_size = {size.h * 155 / 1000, size.h * 217 / 1000};
    SDL_Texture *felt = plain_texture(renderer, size, false);
    SDL_Texture *card = plain_texture(renderer, card_size, true);
    for (int frame = 0; renderer && frame < FRAMES + DRAG_STEPS; frame++) {
        const bool drags = frame >= FRAMES;
        if (drags)
            SDL_SetWindowSize(window, size.w - (frame - FRAMES + 1) * DRAG_PIXELS, size.h);
        SDL_PumpEvents();
        const Time began = time_now();
        SDL_RenderCopy(renderer, felt, NULL, &(SDL_Rect){0, 0, size.w, size.h});
        for (int i = 0; i < CARDS; i++)
            SDL_RenderCopy(renderer, card, NULL,
                           &(SDL_Rect){i * size.w / 14, frame % 100, card_size.w, card_size.h});
        SDL_RenderPresent(renderer);
        times_note(drags ? drag : frames, time_since(began, (Time){0}));
        SDL_Delay(12); /* at about the game's own rate, so that the caches are no warmer */
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return renderer != NULL;
}
