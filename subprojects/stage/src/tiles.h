/* A bitmap on the graphics processor. One that is too large for a texture takes several. */
#pragma once

#include "canvas.h"

typedef struct {
    SDL_Texture *texture;
    SDL_Rect drawn; /* its part of the bitmap */
    SDL_Rect held;  /* that and a margin, so that smoothing leaves no seam */
} Tile;

/* All zeros is empty. */
typedef struct {
    StageSize size;
    bool opaque;
    Tile *tiles;
    int count;
} Tiles;

Tiles tiles_new(SDL_Renderer *sdl, const StageBitmap *bitmap);
void tiles_free(Tiles *tiles);

/* Uploads a part of the bitmap again. */
void tiles_update(const Tiles *tiles, const StageBitmap *bitmap, SDL_Rect part);

/* Stretches it to `area`, and then turns it clockwise about its middle. */
void tiles_draw(const Tiles *tiles, SDL_Renderer *sdl, SDL_Rect area, float angle, StageColor tint);
