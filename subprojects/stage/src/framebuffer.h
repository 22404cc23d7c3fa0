/* The pixels that the software renderer draws on, and their way to the window. */
#pragma once

#include "renderer.h"

/* All zeros is closed. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *sdl;  /* only under Wayland, to show the bitmap */
    StageBitmap bitmap; /* drawn on where the window's own surface cannot be */
    Tiles tiles;        /* of the bitmap, under Wayland */
} Framebuffer;

/* False on failure, when SDL_GetError says why. */
bool framebuffer_open(Framebuffer *framebuffer, SDL_Window *window, bool on_wayland);
void framebuffer_close(Framebuffer *framebuffer);

/* For when the device has lost its textures. */
void framebuffer_reset(Framebuffer *framebuffer);

void framebuffer_present(Framebuffer *framebuffer, Renderer *renderer, const StagePicture *picture);
