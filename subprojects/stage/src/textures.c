#include "textures.h"

#include "assets_private.h"

/* Bitmaps grow with the window, so the cache's size is counted in windowfuls. */
enum { WINDOWFULS_KEPT = 3 };

static CachedTexture *find(Textures *textures, uint64_t key)
{
    for (size_t i = 0; i < textures->count; i++)
        if (textures->keys[i] == key)
            return &textures->entries[i];
    return NULL;
}

static void drop(Textures *textures, size_t index)
{
    SDL_DestroyTexture(textures->entries[index].texture);
    textures->bytes -= textures->entries[index].bytes;
    textures->count--;
    textures->keys[index] = textures->keys[textures->count];
    textures->entries[index] = textures->entries[textures->count];
}

static size_t stalest(const Textures *textures)
{
    size_t found = 0;
    for (size_t i = 1; i < textures->count; i++)
        if (textures->entries[i].last_frame < textures->entries[found].last_frame)
            found = i;
    return found;
}

void textures_begin(Textures *textures, const StagePicture *picture)
{
    textures->frame++;
    for (size_t i = 0; i < picture->count; i++) {
        CachedTexture *entry = find(textures, picture->sprites[i].key);
        if (entry)
            entry->last_frame = textures->frame;
    }
    const size_t budget =
        (size_t)picture->size.w * (size_t)picture->size.h * sizeof(StageColor) * WINDOWFULS_KEPT;
    while (textures->bytes > budget) {
        const size_t index = stalest(textures);
        if (textures->entries[index].last_frame == textures->frame)
            break;
        drop(textures, index);
    }
}

StageBitmap bitmap_of_sprite(StageAssets *assets, const StageSprite *sprite)
{
    StageBitmap upright = sprite->painter(assets, sprite->label, sprite->recipe);
    if (sprite->turn == 0)
        return upright;
    const StageSize size = stage_turned_size((StageSize){upright.w, upright.h}, sprite->turn);
    const StageBitmap turned = stage_bitmap_turned(&upright, sprite->turn, 1, size);
    stage_bitmap_free(&upright);
    return turned;
}

SDL_Texture *textures_add(Textures *textures, SDL_Renderer *renderer, uint64_t key,
                          const StageBitmap *bitmap)
{
    if (textures->count == MAX_TEXTURES)
        drop(textures, stalest(textures));
    const size_t pitch = (size_t)bitmap->w * sizeof *bitmap->pixels;
    const CachedTexture entry = {
        .texture = SDL_CreateTexture(
            renderer, bitmap->opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888,
            SDL_TEXTUREACCESS_STATIC, bitmap->w, bitmap->h),
        .bytes = pitch * (size_t)bitmap->h,
        .last_frame = textures->frame};
    SDL_UpdateTexture(entry.texture, NULL, bitmap->pixels, (int)pitch);
    SDL_SetTextureBlendMode(entry.texture,
                            bitmap->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    textures->keys[textures->count] = key;
    textures->entries[textures->count++] = entry;
    textures->bytes += entry.bytes;
    return entry.texture;
}

SDL_Texture *textures_get(Textures *textures, SDL_Renderer *renderer, StageAssets *assets,
                          const StageSprite *sprite)
{
    const CachedTexture *entry = find(textures, sprite->key);
    if (entry)
        return entry->texture;
    StageBitmap bitmap = bitmap_of_sprite(assets, sprite);
    SDL_Texture *texture = textures_add(textures, renderer, sprite->key, &bitmap);
    stage_bitmap_free(&bitmap);
    return texture;
}

void textures_clear(Textures *textures)
{
    while (textures->count > 0)
        drop(textures, textures->count - 1);
}
