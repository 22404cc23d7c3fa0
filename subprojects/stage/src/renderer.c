#include "renderer.h"

Renderer *renderer_new(SDL_Renderer *sdl)
{
    Renderer *renderer = stage_allocate(sizeof *renderer);
    renderer->sdl = renderer->textures.sdl = sdl;
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    textures_clear(&renderer->textures);
    if (renderer->sdl)
        SDL_DestroyRenderer(renderer->sdl);
    free(renderer);
}

void renderer_reset(Renderer *renderer)
{
    textures_clear(&renderer->textures);
    renderer->stale = true;
}

void renderer_resize(Renderer *renderer, StageSize size)
{
    renderer_reset(renderer);
    renderer->size = size;
}

static StageRect stretched(StageRect rect, StagePoint stretch)
{
    return (StageRect){rect.x * stretch.x, rect.y * stretch.y, rect.w * stretch.x,
                       rect.h * stretch.y};
}

static void draw_by_sdl(SDL_Renderer *sdl, SDL_Rect clip, const Texture *texture,
                        const Stamp *stamp)
{
    const StageColor tint = stamp->tint;
    SDL_RenderSetClipRect(sdl, &clip);
    if (texture) {
        tiles_draw(&texture->tiles, sdl, stamp->area, stamp->angle, tint);
    } else {
        SDL_SetRenderDrawBlendMode(sdl, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(sdl, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint,
                               (Uint8)(tint >> 24));
        SDL_RenderFillRect(sdl, &stamp->area);
    }
}

static void draw_sprite(Renderer *renderer, StageAssets *assets, const StageSprite *sprite,
                        SDL_Rect clip, StagePoint stretch)
{
    const Texture *texture =
        sprite->painter ? textures_get(&renderer->textures, assets, sprite) : NULL;
    /* Smoothing a whole backdrop would hold up the drag that is stretching it. */
    const bool hasty =
        (stretch.x != 1 || stretch.y != 1) && sprite->area.w >= (float)renderer->size.w;
    const Stamp stamp = {texture ? &texture->bitmap : NULL,
                         rect_enclosing(stretched(sprite->area, stretch)), sprite->angle,
                         sprite->tint, hasty};
    if (renderer->sdl)
        draw_by_sdl(renderer->sdl, clip, texture, &stamp);
    else if (texture)
        canvas_stamp(renderer->canvas, clip, &stamp);
    else
        canvas_fill(renderer->canvas, clip, sprite->tint);
}

static void draw_part(Renderer *renderer, const StagePicture *picture, SDL_Rect part,
                      StagePoint stretch)
{
    const bool is_stretched = stretch.x != 1 || stretch.y != 1;
    for (size_t i = 0; i < picture->count; i++) {
        SDL_Rect bounds = renderer->seen[renderer->latest].sprites[i].bounds;
        if (is_stretched && !SDL_RectEmpty(&bounds))
            bounds = rect_enclosing(stretched(
                (StageRect){(float)bounds.x, (float)bounds.y, (float)bounds.w, (float)bounds.h},
                stretch));
        SDL_Rect clip;
        if (SDL_IntersectRect(&bounds, &part, &clip))
            draw_sprite(renderer, picture->assets, &picture->sprites[i], clip, stretch);
    }
}

Damage renderer_draw(Renderer *renderer, const StagePicture *picture, Canvas canvas)
{
    if (!stage_same_size(picture->size, renderer->size))
        renderer_resize(renderer, picture->size);
    renderer->stale |= canvas.pixels != renderer->canvas.pixels ||
                       !stage_same_size(canvas.size, renderer->canvas.size);
    renderer->canvas = canvas;
    renderer->latest = !renderer->latest;
    seen_picture_take(&renderer->seen[renderer->latest], picture);
    Damage damage =
        damage_between(&renderer->seen[!renderer->latest], &renderer->seen[renderer->latest]);
    if (damage.count == 0 && !renderer->stale)
        return damage;

    if (renderer->stale || renderer->sdl || !stage_same_size(canvas.size, picture->size))
        damage = (Damage){.rects = {{0, 0, canvas.size.w, canvas.size.h}}, .count = 1};
    renderer->stale = false;

    const StagePoint stretch = {(float)canvas.size.w / (float)picture->size.w,
                                (float)canvas.size.h / (float)picture->size.h};
    textures_begin(&renderer->textures, picture);
    for (int i = 0; i < damage.count; i++)
        draw_part(renderer, picture, damage.rects[i], stretch);
    return damage;
}
