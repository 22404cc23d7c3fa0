/* A host that is a real window, with the system's clock and sound. One to a process. */
#pragma once

#include <stage/loop.h>

typedef struct StageWindow StageWindow;

typedef struct {
    const char *title;
    const char *icon; /* an asset */
    StageSize size;
    StageSize least_size;
    bool shrinks_to_fit; /* on a screen too small for that size */
    bool maximised;
    bool fullscreen;
    bool software; /* draw without the graphics processor */
} StageWindowSetup;

/* NULL on failure, when stage_window_error says why. */
StageWindow *stage_window_open(const StageWindowSetup *setup, StageAssets *assets);
const char *stage_window_error(void);

/* Before its assets are closed. */
void stage_window_close(StageWindow *window);

const StageHost *stage_window_host(const StageWindow *window);
