#include "renderer.h"

Renderer *renderer_new(SDL_Renderer *sdl)
{
    Renderer *renderer = stage_allocate(sizeof *renderer);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(sdl, &info);
    renderer->sdl = sdl;
    renderer->keeps_pixels = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    textures_clear(&renderer->textures);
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

/* In software, SDL scales all of a texture that overhangs the target before it crops any. */
static void copy_upright(SDL_Renderer *sdl, SDL_Texture *texture, SDL_Rect area)
{
    SDL_Rect source = {0};
    SDL_Rect target = {0};
    SDL_Rect shown;
    SDL_QueryTexture(texture, NULL, NULL, &source.w, &source.h);
    SDL_RenderGetViewport(sdl, &target);
    if (!SDL_IntersectRect(&area, &target, &shown))
        return;
    source =
        (SDL_Rect){(shown.x - area.x) * source.w / area.w, (shown.y - area.y) * source.h / area.h,
                   shown.w * source.w / area.w, shown.h * source.h / area.h};
    SDL_RenderCopy(sdl, texture, &source, &shown);
}

static void draw_sprite(Renderer *renderer, StageAssets *assets, const StageSprite *sprite,
                        StagePoint stretch)
{
    const SDL_Rect area = rect_enclosing(stretched(sprite->area, stretch));
    const SDL_Color tint = {(Uint8)(sprite->tint >> 16), (Uint8)(sprite->tint >> 8),
                            (Uint8)sprite->tint, (Uint8)(sprite->tint >> 24)};
    if (!sprite->painter) {
        SDL_SetRenderDrawBlendMode(renderer->sdl,
                                   tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer->sdl, tint.r, tint.g, tint.b, tint.a);
        SDL_RenderFillRect(renderer->sdl, &area);
        return;
    }
    SDL_Texture *texture = textures_get(&renderer->textures, renderer->sdl, assets, sprite);
    /* Filtering a whole backdrop in software would hold up the drag that is stretching it. */
    const bool hasty = renderer->keeps_pixels && (stretch.x != 1 || stretch.y != 1) &&
                       sprite->area.w >= (float)renderer->size.w;
    SDL_SetTextureScaleMode(texture, hasty ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    if (sprite->angle == 0)
        copy_upright(renderer->sdl, texture, area);
    else
        SDL_RenderCopyEx(renderer->sdl, texture, NULL, &area, sprite->angle, NULL, SDL_FLIP_NONE);
}

static void draw_part(Renderer *renderer, const StagePicture *picture, SDL_Rect part,
                      StagePoint stretch)
{
    for (size_t i = 0; i < picture->count; i++) {
        const SDL_Rect seen = renderer->seen[renderer->latest].sprites[i].bounds;
        const SDL_Rect bounds = rect_enclosing(stretched(
            (StageRect){(float)seen.x, (float)seen.y, (float)seen.w, (float)seen.h}, stretch));
        SDL_Rect clip;
        if (!SDL_IntersectRect(&bounds, &part, &clip))
            continue;
        SDL_RenderSetClipRect(renderer->sdl, &clip);
        draw_sprite(renderer, picture->assets, &picture->sprites[i], stretch);
    }
}

Damage renderer_draw(Renderer *renderer, const StagePicture *picture, StageSize output)
{
    if (!stage_same_size(picture->size, renderer->size))
        renderer_resize(renderer, picture->size);
    renderer->latest = !renderer->latest;
    seen_picture_take(&renderer->seen[renderer->latest], picture);
    Damage damage =
        damage_between(&renderer->seen[!renderer->latest], &renderer->seen[renderer->latest]);
    if (damage.count == 0 && !renderer->stale)
        return damage;

    const bool is_stretched = !stage_same_size(output, picture->size);
    if (renderer->stale || is_stretched || !renderer->keeps_pixels)
        damage = (Damage){.rects = {{0, 0, output.w, output.h}}, .count = 1};
    renderer->stale = false;

    const StagePoint stretch = {(float)output.w / (float)picture->size.w,
                                (float)output.h / (float)picture->size.h};
    textures_begin(&renderer->textures, picture);
    for (int i = 0; i < damage.count; i++)
        draw_part(renderer, picture, damage.rects[i], stretch);
    SDL_RenderFlush(renderer->sdl);
    return damage;
}
