#include "assets_private.h"
#include "hash.h"

#include <SDL_image.h>
#include <errno.h>
#include <unistd.h>

StageAssets *stage_assets_open(const char *folder)
{
    StageAssets *assets = stage_allocate(sizeof *assets);
    assets->folder = memcpy(stage_allocate(strlen(folder) + 1), folder, strlen(folder));
    if (TTF_Init() != 0)
        assets_fail(assets, "any font", TTF_GetError());
    return assets;
}

void stage_assets_close(StageAssets *assets)
{
    if (!assets)
        return;
    for (size_t i = 0; i < RECENT_IMAGES; i++)
        stage_bitmap_free(&assets->images[i].bitmap);
    fonts_close(assets);
    TTF_Quit();
    free(assets->folder);
    free(assets);
}

Path assets_path(const StageAssets *assets, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", assets->folder, name);
    return path;
}

void assets_fail(StageAssets *assets, const char *path, const char *reason)
{
    if (!assets->error[0])
        snprintf(assets->error, sizeof assets->error, "Cannot load %s: %s.", path, reason);
}

const char *stage_assets_error(const StageAssets *assets)
{
    return assets->error[0] ? assets->error : NULL;
}

void stage_assets_require(StageAssets *assets, const char *name)
{
    const Path path = assets_path(assets, name);
    if (access(path.text, R_OK) != 0)
        assets_fail(assets, path.text, strerror(errno));
}

SDL_Surface *surface_over_bitmap(const StageBitmap *bitmap)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap->pixels, bitmap->w, bitmap->h, 32, bitmap->w * (int)sizeof *bitmap->pixels,
        bitmap->opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888);
}

StageBitmap bitmap_from_surface(SDL_Surface *surface)
{
    if (!surface)
        return stage_bitmap_new(1, 1);
    const StageBitmap bitmap = stage_bitmap_new(surface->w, surface->h);
    SDL_Surface *target = surface_over_bitmap(&bitmap);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, NULL, target, NULL);
    SDL_FreeSurface(target);
    SDL_FreeSurface(surface);
    return bitmap;
}

static StageBitmap load_image(StageAssets *assets, const char *name, int32_t width)
{
    const Path path = assets_path(assets, name);
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    SDL_Surface *surface = NULL;
    if (file) {
        surface = IMG_isSVG(file) ? IMG_LoadSizedSVG_RW(file, width, 0) : IMG_Load_RW(file, false);
        SDL_RWclose(file);
    }
    if (!surface)
        assets_fail(assets, path.text, IMG_GetError());
    return bitmap_from_surface(surface);
}

const StageBitmap *stage_assets_image(StageAssets *assets, const char *name, int32_t width)
{
    const uint64_t key = hash_bytes(HASH_START + (uint64_t)width, name, strlen(name));
    RecentImage *images = assets->images;
    size_t place = 0;
    while (place < RECENT_IMAGES - 1 && images[place].key != key)
        place++;
    RecentImage image = images[place];
    if (image.key != key) {
        stage_bitmap_free(&image.bitmap);
        image = (RecentImage){key, load_image(assets, name, width)};
    }
    memmove(images + 1, images, place * sizeof *images);
    images[0] = image;
    return &images[0].bitmap;
}
