#include "placement.h"

StageSize placement_first_size(const StageWindowSetup *setup)
{
    SDL_Rect room;
    if (!setup->shrinks_to_fit || SDL_GetDisplayUsableBounds(0, &room) != 0)
        return setup->size;
    return (StageSize){SDL_min(setup->size.w, room.w), SDL_min(setup->size.h, room.h)};
}

Placement placement_begin(SDL_Window *window, const StageWindowSetup *setup)
{
    if (setup->maximised)
        SDL_MaximizeWindow(window);
    return (Placement){window, {setup->size, setup->maximised, setup->fullscreen}};
}

bool placement_observe(Placement *placement)
{
    const StagePlacement before = placement->now;
    StagePlacement *now = &placement->now;
    const Uint32 flags = SDL_GetWindowFlags(placement->window);
    now->fullscreen = flags & SDL_WINDOW_FULLSCREEN;
    if (!now->fullscreen)
        now->maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!now->fullscreen && !now->maximised)
        SDL_GetWindowSize(placement->window, &now->plain.w, &now->plain.h);
    return now->plain.w != before.plain.w || now->plain.h != before.plain.h ||
           now->maximised != before.maximised || now->fullscreen != before.fullscreen;
}

void placement_set_fullscreen(Placement *placement, bool fullscreen)
{
    placement->now.fullscreen = fullscreen;
    SDL_SetWindowFullscreen(placement->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
