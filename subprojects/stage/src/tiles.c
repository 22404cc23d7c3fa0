#include "tiles.h"

#include <math.h>

enum { MARGIN = 1 };

/* A limit of 0 is none. */
static int tile_length(int length, int limit)
{
    return limit == 0 || length <= limit ? length : limit - 2 * MARGIN;
}

static Tile tile_new(SDL_Renderer *sdl, SDL_Rect part, SDL_Rect whole)
{
    const SDL_Rect with_margin = {part.x - MARGIN, part.y - MARGIN, part.w + 2 * MARGIN,
                                  part.h + 2 * MARGIN};
    Tile tile = {0};
    SDL_IntersectRect(&part, &whole, &tile.drawn);
    SDL_IntersectRect(&with_margin, &whole, &tile.held);
    tile.texture = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                     tile.held.w, tile.held.h);
    SDL_SetTextureScaleMode(tile.texture, SDL_ScaleModeLinear);
    return tile;
}

Tiles tiles_new(SDL_Renderer *sdl, const StageBitmap *bitmap)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(sdl, &info);
    const SDL_Rect whole = {0, 0, bitmap->w, bitmap->h};
    const int w = tile_length(whole.w, info.max_texture_width);
    const int h = tile_length(whole.h, info.max_texture_height);
    const int columns = (whole.w + w - 1) / w;
    const int rows = (whole.h + h - 1) / h;

    Tiles tiles = {.size = {whole.w, whole.h}, .opaque = bitmap->opaque, .count = columns * rows};
    tiles.tiles = stage_allocate((size_t)tiles.count * sizeof *tiles.tiles);
    for (int i = 0; i < tiles.count; i++)
        tiles.tiles[i] = tile_new(sdl, (SDL_Rect){i % columns * w, i / columns * h, w, h}, whole);
    tiles_update(&tiles, bitmap, whole);
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    for (int i = 0; i < tiles->count; i++)
        SDL_DestroyTexture(tiles->tiles[i].texture);
    free(tiles->tiles);
    *tiles = (Tiles){0};
}

static SDL_Rect in_texture(const Tile *tile, SDL_Rect part)
{
    return (SDL_Rect){part.x - tile->held.x, part.y - tile->held.y, part.w, part.h};
}

void tiles_update(const Tiles *tiles, const StageBitmap *bitmap, SDL_Rect part)
{
    for (int i = 0; i < tiles->count; i++) {
        const Tile *tile = &tiles->tiles[i];
        SDL_Rect shared;
        if (!SDL_IntersectRect(&part, &tile->held, &shared))
            continue;
        const SDL_Rect target = in_texture(tile, shared);
        SDL_UpdateTexture(tile->texture, &target, stage_pixel(bitmap, shared.x, shared.y),
                          bitmap->w * (int)sizeof *bitmap->pixels);
    }
}

/* Rounded to a whole pixel, so that tiles which touch in the bitmap touch on screen. */
static float stretched_edge(int edge, int from, int to)
{
    return roundf((float)edge * (float)to / (float)from);
}

void tiles_draw(const Tiles *tiles, SDL_Renderer *sdl, SDL_Rect area, float angle, StageColor tint)
{
    const bool covers = tiles->opaque && tint >= STAGE_BLACK;
    for (int i = 0; i < tiles->count; i++) {
        const Tile *tile = &tiles->tiles[i];
        const float left = stretched_edge(tile->drawn.x, tiles->size.w, area.w);
        const float top = stretched_edge(tile->drawn.y, tiles->size.h, area.h);
        const float right = stretched_edge(tile->drawn.x + tile->drawn.w, tiles->size.w, area.w);
        const float bottom = stretched_edge(tile->drawn.y + tile->drawn.h, tiles->size.h, area.h);
        const SDL_Rect source = in_texture(tile, tile->drawn);
        const SDL_FRect target = {(float)area.x + left, (float)area.y + top, right - left,
                                  bottom - top};
        const SDL_FPoint pivot = {(float)area.w / 2 - left, (float)area.h / 2 - top};
        SDL_SetTextureBlendMode(tile->texture, covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureColorMod(tile->texture, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint);
        SDL_SetTextureAlphaMod(tile->texture, (Uint8)(tint >> 24));
        SDL_RenderCopyExF(sdl, tile->texture, &source, &target, angle, &pivot, SDL_FLIP_NONE);
    }
}
