#include "textures.h"

#include "blend.h"

/* Bitmaps grow with the window, so the cache's budget is a multiple of the window's pixels. */
enum { BUDGET_IN_WINDOWS = 4 };

/* Of the large images that a frame lacks, a few are loaded on other threads while the rest is
 * painted. */
enum { MOST_PREFETCHED = 6, LARGE_AREA = 8000 };

/* `count` if it is not there. */
static size_t index_of(const Textures *textures, uint64_t key)
{
    size_t index = 0;
    while (index < textures->count && textures->keys[index] != key)
        index++;
    return index;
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

bool textures_lack(const Textures *textures, const StageSprite *sprite)
{
    return sprite->painter && index_of(textures, sprite->key) == textures->count;
}

float textures_mark(Textures *textures, const StagePicture *picture)
{
    float lacking = 0;
    for (size_t i = 0; i < picture->count; i++) {
        if (!picture->sprites[i].painter)
            continue;
        const size_t index = index_of(textures, picture->sprites[i].key);
        if (index < textures->count)
            textures->entries[index].last_frame = textures->frame;
        else
            lacking += picture->sprites[i].area.w * picture->sprites[i].area.h;
    }
    return lacking;
}

void textures_trim(Textures *textures, StageSize window)
{
    const size_t budget =
        (size_t)window.w * (size_t)window.h * sizeof(StageColor) * BUDGET_IN_WINDOWS;
    while (textures->bytes > budget) {
        const size_t index = least_recently_used(textures);
        if (textures->entries[index].last_frame == textures->frame)
            break;
        drop(textures, index);
    }
}

static void prefetch(const Textures *textures, const StagePicture *picture)
{
    int prefetched = 0;
    for (size_t i = 0; i < picture->count && prefetched < MOST_PREFETCHED; i++) {
        const StageSprite *sprite = &picture->sprites[i];
        if (sprite->area.w * sprite->area.h >= (float)LARGE_AREA && textures_lack(textures, sprite))
            prefetched += stage_sprite_prefetch(picture->assets, sprite);
    }
}

void textures_begin(Textures *textures, const StagePicture *picture)
{
    textures->frame++;
    if (textures_mark(textures, picture) > 0)
        prefetch(textures, picture);
    textures_trim(textures, picture->size);
}

StageBitmap bitmap_of_sprite(StageAssets *assets, const StageSprite *sprite, bool in_software)
{
    StageBitmap bitmap = sprite->painter(assets, sprite->label, sprite->recipe);
    if (sprite->turn != 0) {
        StageBitmap upright = bitmap;
        const StageSize size = stage_turned_size((StageSize){upright.w, upright.h}, sprite->turn);
        bitmap = stage_bitmap_turned(&upright, sprite->turn, 1, size);
        stage_bitmap_free(&upright);
    }
    if (in_software)
        bitmap_premultiply(&bitmap);
    return bitmap;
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
    }
    return texture;
}

const Texture *textures_get(Textures *textures, StageAssets *assets, const StageSprite *sprite)
{
    const size_t index = index_of(textures, sprite->key);
    return index < textures->count ? &textures->entries[index]
                                   : textures_add(textures, sprite->key,
                                                  bitmap_of_sprite(assets, sprite, !textures->sdl));
}

void textures_clear(Textures *textures)
{
    while (textures->count > 0)
        drop(textures, textures->count - 1);
}
