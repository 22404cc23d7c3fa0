#include "damage.h"

#include "hash.h"

/* A turned sprite's smoothed edge reaches up to this far beyond where geometry would put it. */
static const float ROTATION_MARGIN = 3;

SDL_Rect rect_enclosing(StageRect rect)
{
    const int x = (int)floorf(rect.x);
    const int y = (int)floorf(rect.y);
    return (SDL_Rect){x, y, (int)ceilf(rect.x + rect.w) - x, (int)ceilf(rect.y + rect.h) - y};
}

static SpriteSummary summarise(const StageSprite *sprite, StageSize size)
{
    const SDL_Rect clip = rect_enclosing(sprite->clip);
    const SDL_Rect whole = rect_enclosing(
        stage_grow(stage_sprite_bounds(sprite), sprite->angle == 0 ? 0 : ROTATION_MARGIN));
    SpriteSummary summary = {0};
    SDL_Rect shown;
    if (!SDL_IntersectRect(&clip, &(SDL_Rect){0, 0, size.w, size.h}, &shown) ||
        !SDL_IntersectRect(&whole, &shown, &summary.bounds))
        summary.bounds = (SDL_Rect){0};
    summary.hash = hash_bytes(sprite->key, &sprite->area, sizeof sprite->area);
    summary.hash = hash_bytes(summary.hash, &sprite->angle, sizeof sprite->angle);
    summary.hash = hash_bytes(summary.hash, &sprite->tint, sizeof sprite->tint);
    summary.hash = hash_bytes(summary.hash, &summary.bounds, sizeof summary.bounds);
    return summary;
}

void picture_summarise(PictureSummary *summary, const StagePicture *picture)
{
    summary->count = picture->count;
    for (size_t i = 0; i < picture->count; i++)
        summary->sprites[i] = summarise(&picture->sprites[i], picture->size);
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
Damage damage_between(const PictureSummary *before, const PictureSummary *after)
{
    Damage damage = {0};
    size_t next = 0;
    for (size_t i = 0; i < after->count; i++) {
        size_t match = next;
        while (match < before->count && before->sprites[match].hash != after->sprites[i].hash)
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
