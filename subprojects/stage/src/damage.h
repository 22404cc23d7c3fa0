/* Which parts of a picture differ from the one before it. */
#pragma once

#include <stage/picture.h>

#include <SDL.h>

enum { MAX_DAMAGE = 24 };

/* No two overlap, so each changed sprite lies wholly in one and is drawn once. */
typedef struct {
    SDL_Rect rects[MAX_DAMAGE];
    int count;
} Damage;

typedef struct {
    uint64_t hash;
    SDL_Rect bounds;
} SpriteSummary;

typedef struct {
    SpriteSummary sprites[STAGE_MAX_SPRITES];
    size_t count;
} PictureSummary;

void picture_summarise(PictureSummary *summary, const StagePicture *picture);
Damage damage_between(const PictureSummary *before, const PictureSummary *after);

/* The whole pixels that a rectangle touches. */
SDL_Rect rect_enclosing(StageRect rect);
