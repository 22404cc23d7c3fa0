/* Draws pictures through an SDL renderer: nothing if nothing changed, and in software only the
 * parts that did. */
#pragma once

#include "damage.h"
#include "textures.h"

typedef struct {
    SDL_Renderer *sdl;
    bool keeps_pixels; /* the last frame is still there to be drawn over */
    bool stale;        /* the next frame must be drawn whole */
    StageSize size;    /* of the last picture */
    Textures textures;
    SeenPicture seen[2];
    int latest; /* of those */
} Renderer;

/* Takes over the SDL renderer. */
Renderer *renderer_new(SDL_Renderer *sdl);
void renderer_free(Renderer *renderer);

/* For when the device has lost its textures. */
void renderer_reset(Renderer *renderer);

/* Pictures will have this size from now on, so no texture is of any more use. */
void renderer_resize(Renderer *renderer, StageSize size);

/* Stretches the picture to `output` if their sizes differ. Returns what it drew. */
Damage renderer_draw(Renderer *renderer, const StagePicture *picture, StageSize output);
