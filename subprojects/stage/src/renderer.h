/* Draws pictures: nothing if nothing changed, and in software only the parts that did. */
#pragma once

#include "canvas.h"
#include "damage.h"
#include "textures.h"

typedef struct {
    SDL_Renderer *sdl; /* NULL in software */
    bool stale;        /* the next frame must be drawn whole */
    StageSize size;    /* of the last picture */
    Canvas canvas;     /* the last that was drawn on */
    Textures textures;
    PictureSummary summaries[2];
    int latest; /* the index of the newer summary */
} Renderer;

/* Takes over the SDL renderer, or draws in software if there is none. */
Renderer *renderer_new(SDL_Renderer *sdl);
void renderer_free(Renderer *renderer);

/* For when the device has lost its textures. */
void renderer_reset(Renderer *renderer);

/* Pictures will have this size from now on, so every texture is dropped. */
void renderer_resize(Renderer *renderer, StageSize size);

/* Stretches the picture to the canvas. An SDL renderer uses only the canvas's size. Returns what
 * it drew. */
Damage renderer_draw(Renderer *renderer, const StagePicture *picture, Canvas canvas);
