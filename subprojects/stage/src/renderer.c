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

static void draw_by_sdl(SDL_Renderer *sdl, SDL_Rect clip, const Texture *texture, const Blit *blit)
{
    const StageColor tint = blit->tint;
    SDL_RenderSetClipRect(sdl, &clip);
    if (texture) {
        tiles_draw(&texture->tiles, sdl, blit->area, blit->angle, tint);
    } else {
        SDL_SetRenderDrawBlendMode(sdl, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(sdl, (Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint,
                               (Uint8)(tint >> 24));
        SDL_RenderFillRect(sdl, &blit->area);
    }
}

static void draw_sprite(Renderer *renderer, StageAssets *assets, const StageSprite *sprite,
                        SDL_Rect clip, StagePoint stretch)
{
    const Texture *texture =
        sprite->painter ? textures_get(&renderer->textures, assets, sprite) : NULL;
    /* Smoothing a whole backdrop is too slow while the window is being resized. */
    const bool unsmoothed =
        (stretch.x != 1 || stretch.y != 1) && sprite->area.w >= (float)renderer->size.w;
    const Blit blit = {texture ? &texture->bitmap : NULL,
                       rect_enclosing(stretched(sprite->area, stretch)), sprite->angle,
                       sprite->tint, unsmoothed};
    if (renderer->sdl)
        draw_by_sdl(renderer->sdl, clip, texture, &blit);
    else if (texture)
        canvas_blit(renderer->canvas, clip, &blit);
    else
        canvas_fill(renderer->canvas, clip, sprite->tint);
}

static void draw_part(Renderer *renderer, const StagePicture *picture, SDL_Rect part,
                      StagePoint stretch)
{
    const bool is_stretched = stretch.x != 1 || stretch.y != 1;
    for (size_t i = 0; i < picture->count; i++) {
        SDL_Rect bounds = renderer->summaries[renderer->latest].sprites[i].bounds;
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
    picture_summarise(&renderer->summaries[renderer->latest], picture);
    Damage damage = damage_between(&renderer->summaries[!renderer->latest],
                                   &renderer->summaries[renderer->latest]);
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
