#include "textures.h"

#include "blend.h"

/* Bitmaps grow with the window, so the cache's budget is a multiple of the window's pixels. */
enum { BUDGET_IN_WINDOWS = 4 };

/* Of the large images that a frame lacks, a few are loaded on other threads while the rest is
 * painted. */
enum { MOST_PREFETCHED = 6, LARGE_AREA = 8000 };

static Texture *find(Textures *textures, uint64_t key)
{
    for (size_t i = 0; i < textures->count; i++)
        if (textures->keys[i] == key)
            return &textures->entries[i];
    return NULL;
}

static void drop(Textures *textures, size_t index)
{
    tiles_free(&textures->entries[index].tiles);
    stage_bitmap_free(&textures->entries[index].bitmap);
    textures->bytes -= textures->entries[index].bytes;
    textures->count--;
    textures->keys[index] = textures->keys[textures->count];
    textures->entries[index] = textures->entries[textures->count];
}

static size_t least_recently_used(const Textures *textures)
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
    int prefetched = 0;
    for (size_t i = 0; i < picture->count; i++) {
        const StageSprite *sprite = &picture->sprites[i];
        Texture *entry = find(textures, sprite->key);
        if (entry)
            entry->last_frame = textures->frame;
        else if (prefetched < MOST_PREFETCHED &&
                 sprite->area.w * sprite->area.h >= (float)LARGE_AREA)
            prefetched += stage_sprite_prefetch(picture->assets, sprite);
    }
    const size_t budget =
        (size_t)picture->size.w * (size_t)picture->size.h * sizeof(StageColor) * BUDGET_IN_WINDOWS;
    while (textures->bytes > budget) {
        const size_t index = least_recently_used(textures);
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

const Texture *textures_add(Textures *textures, uint64_t key, StageBitmap bitmap)
{
    if (textures->count == MAX_TEXTURES)
        drop(textures, least_recently_used(textures));
    Texture *texture = &textures->entries[textures->count];
    *texture = (Texture){.bitmap = bitmap,
                         .bytes = (size_t)bitmap.w * (size_t)bitmap.h * sizeof *bitmap.pixels,
                         .last_frame = textures->frame};
    textures->keys[textures->count++] = key;
    textures->bytes += texture->bytes;
    if (textures->sdl) {
        texture->tiles = tiles_new(textures->sdl, &bitmap);
        stage_bitmap_free(&texture->bitmap);
    } else {
        bitmap_premultiply(&texture->bitmap);
    }
    return texture;
}

const Texture *textures_get(Textures *textures, StageAssets *assets, const StageSprite *sprite)
{
    const Texture *texture = find(textures, sprite->key);
    return texture ? texture
                   : textures_add(textures, sprite->key, bitmap_of_sprite(assets, sprite));
}

void textures_clear(Textures *textures)
{
    while (textures->count > 0)
        drop(textures, textures->count - 1);
}
