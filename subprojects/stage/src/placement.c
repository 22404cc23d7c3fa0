#include "placement.h"

#include "x11.h"

/* The size of the frame is not known until the window is on show, so one that has to shrink anyway
 * leaves room for any usual one. */
static int32_t within(int32_t wanted, int32_t room)
{
    enum { FRAME_ALLOWANCE = 48 };
    return wanted <= room ? wanted : room - FRAME_ALLOWANCE;
}

SDL_Window *placement_create_window(const StageWindowSetup *setup, Uint32 flags)
{
    StageSize size = setup->size;
    SDL_Rect room;
    if (setup->shrinks_to_fit && SDL_GetDisplayUsableBounds(0, &room) == 0)
        size = (StageSize){within(size.w, room.w), within(size.h, room.h)};
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
             (setup->maximised ? SDL_WINDOW_MAXIMIZED : 0) |
             (setup->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w,
                            size.h, flags);
}

/* Shrinks and moves the window until its frame is on the screen too, and returns its size. */
static StageSize fit(SDL_Window *window)
{
    StageSize size;
    SDL_GetWindowSize(window, &size.w, &size.h);
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0)
        return size;
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    SDL_Point at;
    SDL_GetWindowPosition(window, &at.x, &at.y);
    if (at.x >= room.x && at.y >= room.y && at.x + size.w <= room.x + room.w &&
        at.y + size.h <= room.y + room.h)
        return size;
    size = (StageSize){SDL_min(size.w, room.w), SDL_min(size.h, room.h)};
    SDL_SetWindowSize(window, size.w, size.h);
    SDL_SetWindowPosition(window, room.x + (room.w - size.w) / 2, room.y + (room.h - size.h) / 2);
    return size;
}

Placement placement_show(SDL_Window *window, const StageWindowSetup *setup)
{
    SDL_SetWindowMinimumSize(window, setup->least_size.w, setup->least_size.h);
    if (x11_shows(window))
        x11_set_least_size(window, setup->least_size);
    SDL_ShowWindow(window);
    SDL_PumpEvents(); /* for the frame and the size that the window manager gave it */
    const bool fits_now = setup->shrinks_to_fit && !setup->maximised && !setup->fullscreen;
    const StageSize plain = fits_now ? fit(window) : setup->size;
    return (Placement){window, {plain, setup->maximised, setup->fullscreen}, false};
}

static bool is_fullscreen(SDL_Window *window)
{
    return x11_shows(window) ? x11_is_fullscreen(window)
                             : SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

bool placement_take_event(Placement *placement, const SDL_Event *event)
{
    const Uint8 change = event->type == SDL_WINDOWEVENT ? event->window.event : 0;
    if (change != SDL_WINDOWEVENT_SIZE_CHANGED && change != SDL_WINDOWEVENT_MOVED &&
        change != SDL_WINDOWEVENT_MAXIMIZED && change != SDL_WINDOWEVENT_RESTORED)
        return false;
    /* Noted at once, since the window manager may undo it again before the window has settled. */
    if (placement->request_pending)
        placement->request_pending = is_fullscreen(placement->window) != placement->now.fullscreen;
    return true;
}

bool placement_observe(Placement *placement)
{
    const StagePlacement before = placement->now;
    StagePlacement *now = &placement->now;
    const bool fullscreen = is_fullscreen(placement->window);
    if (fullscreen != now->fullscreen && !placement->request_pending)
        placement_set_fullscreen(placement, fullscreen); /* SDL must know, to undo it later */
    placement->request_pending = fullscreen != now->fullscreen;

    const Uint32 flags = SDL_GetWindowFlags(placement->window);
    if (!fullscreen && !before.fullscreen && !(flags & SDL_WINDOW_MINIMIZED)) {
        now->maximised = flags & SDL_WINDOW_MAXIMIZED;
        if (!now->maximised)
            SDL_GetWindowSize(placement->window, &now->plain.w, &now->plain.h);
    }
    return !stage_same_size(now->plain, before.plain) || now->maximised != before.maximised ||
           now->fullscreen != before.fullscreen;
}

/* SDL takes a full screen that it was not told of for the window's own size, and would go back to
 * that. */
void placement_set_fullscreen(Placement *placement, bool fullscreen)
{
    StagePlacement *now = &placement->now;
    const bool leaves = now->fullscreen && !fullscreen;
    placement->request_pending |= fullscreen != now->fullscreen;
    now->fullscreen = fullscreen;
    SDL_SetWindowFullscreen(placement->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (leaves && now->maximised)
        SDL_MaximizeWindow(placement->window);
    else if (leaves)
        SDL_SetWindowSize(placement->window, now->plain.w, now->plain.h);
}
