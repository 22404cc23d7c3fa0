/* Painted bitmaps as textures, kept while they are in use or there is room. */
#pragma once

#include "tiles.h"

#include <stage/picture.h>

enum { MAX_TEXTURES = 1024 };

typedef struct {
    Tiles tiles;        /* with an SDL renderer */
    StageBitmap bitmap; /* in software; premultiplied */
    size_t bytes;
    uint64_t last_frame;
} Texture;

typedef struct {
    SDL_Renderer *sdl;           /* NULL in software */
    uint64_t keys[MAX_TEXTURES]; /* in their own array, so that a search reads little memory */
    Texture entries[MAX_TEXTURES];
    size_t count;
    size_t bytes;
    uint64_t frame;
} Textures;

bool textures_lack(const Textures *textures, const StageSprite *sprite);

/* Counts what the picture uses as part of this frame. Returns the area of the sprites it lacks. */
float textures_mark(Textures *textures, const StagePicture *picture);

/* Evicts the stalest while over budget, but none that is part of this frame. */
void textures_trim(Textures *textures, StageSize window);

/* Starts a frame: marks, and trims. */
void textures_begin(Textures *textures, const StagePicture *picture);

/* A bitmap for textures_add. Any thread may call it. */
StageBitmap bitmap_of_sprite(StageAssets *assets, const StageSprite *sprite, bool in_software);

/* Takes over the bitmap. The result, and that of textures_get, is valid until the next texture is
 * added. */
const Texture *textures_add(Textures *textures, uint64_t key, StageBitmap bitmap);

/* Paints it if it is not there. */
const Texture *textures_get(Textures *textures, StageAssets *assets, const StageSprite *sprite);
void textures_clear(Textures *textures);
