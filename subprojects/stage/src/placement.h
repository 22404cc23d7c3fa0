/* How the window lies on the desktop, whether the program or the window manager put it so. */
#pragma once

#include <stage/window.h>

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    StagePlacement now;
    bool seen_fullscreen; /* what the window manager last said, which lags behind a request */
} Placement;

/* NULL on failure. `flags` are added to those that place it. */
SDL_Window *placement_create_window(const StageWindowSetup *setup, Uint32 flags);

/* For a window that is on show, and so has its title bar. */
Placement placement_begin(SDL_Window *window, const StageWindowSetup *setup);

/* The window manager tells of one change in several events, in any order. So the placement is
 * observed once such events have stopped coming, and returns whether it has changed. */
bool placement_may_change(const SDL_Event *event);
bool placement_observe(Placement *placement);

void placement_set_fullscreen(Placement *placement, bool fullscreen);
