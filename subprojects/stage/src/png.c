#include <stage/png.h>

#include "assets_private.h"
#include "renderer.h"

#include <SDL_image.h>

bool stage_write_png(const StagePicture *picture, FILE *file)
{
    StageBitmap pixels = stage_bitmap_new(picture->size.w, picture->size.h);
    pixels.opaque = true;
    SDL_Surface *surface = surface_over_bitmap(&pixels);
    Renderer *renderer = renderer_new(NULL);
    renderer_draw(renderer, picture, canvas_over(&pixels));
    const bool written = IMG_SavePNG_RW(surface, SDL_RWFromFP(file, SDL_FALSE), true) == 0;
    renderer_free(renderer);
    SDL_FreeSurface(surface);
    stage_bitmap_free(&pixels);
    return written && fflush(file) == 0 && !ferror(file);
}
