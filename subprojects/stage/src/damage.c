#include "damage.h"

#include "hash.h"

/* A turned sprite's smoothed edge reaches up to this far beyond where geometry would put it. */
static const float TURNING_SLACK = 3;

SDL_Rect rect_enclosing(StageRect rect)
{
    const int x = (int)floorf(rect.x);
    const int y = (int)floorf(rect.y);
    return (SDL_Rect){x, y, (int)ceilf(rect.x + rect.w) - x, (int)ceilf(rect.y + rect.h) - y};
}

static SeenSprite see(const StageSprite *sprite, StageSize size)
{
    const SDL_Rect clip = rect_enclosing(sprite->clip);
    const SDL_Rect whole = rect_enclosing(
        stage_grow(stage_sprite_bounds(sprite), sprite->angle == 0 ? 0 : TURNING_SLACK));
    SeenSprite seen = {0};
    SDL_Rect shown;
    if (!SDL_IntersectRect(&clip, &(SDL_Rect){0, 0, size.w, size.h}, &shown) ||
        !SDL_IntersectRect(&whole, &shown, &seen.bounds))
        seen.bounds = (SDL_Rect){0};
    seen.look = hash_bytes(sprite->key, &sprite->area, sizeof sprite->area);
    seen.look = hash_bytes(seen.look, &sprite->angle, sizeof sprite->angle);
    seen.look = hash_bytes(seen.look, &sprite->tint, sizeof sprite->tint);
    seen.look = hash_bytes(seen.look, &seen.bounds, sizeof seen.bounds);
    return seen;
}

void seen_picture_take(SeenPicture *seen, const StagePicture *picture)
{
    seen->count = picture->count;
    for (size_t i = 0; i < picture->count; i++)
        seen->sprites[i] = see(&picture->sprites[i], picture->size);
}

static void damage_add(Damage *damage, SDL_Rect rect)
{
    if (SDL_RectEmpty(&rect))
        return;
    for (int i = 0; i < damage->count; i++) {
        if (damage->count == MAX_DAMAGE || SDL_HasIntersection(&damage->rects[i], &rect)) {
            SDL_Rect both;
            SDL_UnionRect(&damage->rects[i], &rect, &both);
            damage->rects[i] = damage->rects[--damage->count];
            damage_add(damage, both);
            return;
        }
    }
    damage->rects[damage->count++] = rect;
}

/* Sprites are matched in order, so one that only changes depth is redrawn too. */
Damage damage_between(const SeenPicture *before, const SeenPicture *after)
{
    Damage damage = {0};
    size_t next = 0;
    for (size_t i = 0; i < after->count; i++) {
        size_t match = next;
        while (match < before->count && before->sprites[match].look != after->sprites[i].look)
            match++;
        if (match == before->count) {
            damage_add(&damage, after->sprites[i].bounds);
            continue;
        }
        for (; next < match; next++)
            damage_add(&damage, before->sprites[next].bounds);
        next++;
    }
    for (; next < before->count; next++)
        damage_add(&damage, before->sprites[next].bounds);
    return damage;
}
