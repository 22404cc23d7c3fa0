/* How the window lies on the desktop, whether the program or the window manager put it so. */
#pragma once

#include <stage/window.h>

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    StagePlacement now;
    bool request_pending; /* the window manager has yet to enter or leave full screen, as asked */
} Placement;

/* A hidden window, or NULL on failure. `flags` are added to those that place it. */
SDL_Window *placement_create_window(const StageWindowSetup *setup, Uint32 flags);

/* Call this once the window has its renderer. SDL may make the window anew for that, and forgets
 * the least size if it does. */
Placement placement_show(SDL_Window *window, const StageWindowSetup *setup);

/* Returns whether the event is part of a change of placement. */
bool placement_take_event(Placement *placement, const SDL_Event *event);

/* The window manager reports one change in several events, in any order. So call this once such
 * events have stopped coming. Returns whether the placement has changed. */
bool placement_observe(Placement *placement);

void placement_set_fullscreen(Placement *placement, bool fullscreen);
