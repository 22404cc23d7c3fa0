/* The window's size and state, which both the program and the window manager can change. */
#pragma once

#include <stage/window.h>

#include <SDL.h>

/* Stage's sizes are in points, and SDL's are in window units. The two differ only under X11, whose
 * unit is a pixel however the desktop is scaled. */
typedef struct {
    SDL_Window *window;
    float scale;          /* window units to a point */
    StageSize least_size; /* in window units */
    StageSize plain_size; /* now.plain, in window units */
    StagePlacement now;
    bool request_pending; /* the window manager has yet to enter or leave full screen, as asked */
} Placement;

/* Its window is hidden, or NULL on failure. */
Placement placement_create(const StageWindowSetup *setup);

/* Call this once the window has its renderer. SDL may make the window anew for that, and forgets
 * the least size if it does. */
void placement_show(Placement *placement, const StageWindowSetup *setup);

/* Returns whether the event is part of a change of placement. */
bool placement_take_event(Placement *placement, const SDL_Event *event);

/* The window manager reports one change in several events, in any order. So call this once such
 * events have stopped coming. Returns whether the placement has changed. */
bool placement_observe(Placement *placement);

void placement_set_fullscreen(Placement *placement, bool fullscreen);
