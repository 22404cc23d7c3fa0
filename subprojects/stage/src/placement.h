/* How the window lies on the desktop, whether the program or the window manager put it so. */
#pragma once

#include <stage/window.h>

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    StagePlacement now;
} Placement;

/* The size to open at. */
StageSize placement_first_size(const StageWindowSetup *setup);
Placement placement_begin(SDL_Window *window, const StageWindowSetup *setup);

/* Returns whether it has changed. The window manager tells of one change in several events, in any
 * order, so this is for when they have stopped coming. */
bool placement_observe(Placement *placement);

void placement_set_fullscreen(Placement *placement, bool fullscreen);
