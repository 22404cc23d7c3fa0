/* A host that is a real window, with the system's clock and sound. One to a process. */
#pragma once

#include <stage/loop.h>

typedef struct StageWindow StageWindow;

typedef struct {
    const char *title;
    const char *icon; /* an asset */
    StageSize size;   /* in points, which are pixels on a desktop that is not scaled */
    StageSize least_size;
    /* Scale the size as the desktop asks, and shrink it on a small screen. Otherwise the window
     * system is given `size` as it is. */
    bool fits_screen;
    bool maximised;
    bool fullscreen;
    bool software;             /* draw without the graphics processor */
    const char *app_id;        /* the name of its desktop file, less ".desktop"; or NULL */
    const char *reader_module; /* the file that a screen reader needs loaded; or NULL */
} StageWindowSetup;

/* NULL on failure, when stage_window_error says why. */
StageWindow *stage_window_open(const StageWindowSetup *setup, StageAssets *assets);
const char *stage_window_error(void);

/* Before its assets are closed. */
void stage_window_close(StageWindow *window);

const StageHost *stage_window_host(const StageWindow *window);
