/* What the parts of the screen share while one picture is drawn. Sizes are in screen units, of
 * which the window has at least 1280 by 800. */
#pragma once

#include "game/scene/theme.h"
#include "game/shell/shell.h"
#include "game/wording/rounds.h"
#include "game/wording/wording.h"

typedef struct {
    Shell *shell;
    StagePicture *picture;
    float width, height;
    float between;     /* how far from the last tick to the next, 0 to 1 */
    float drawer;      /* how far the drawer is open, 0 to 1 */
    float table_width; /* the width left beside the drawer */
    float headroom;    /* space that the table leaves free along the top */
    float footroom;    /* in a tall window, a row above the bar for its enlarged buttons */
    void *owner;       /* the default context for handlers: a mode's state, or a PanelContext */
    bool is_inert;     /* controls are drawn, but cannot be used */
    StageName lit;     /* the control of this name glows */
    Words why;         /* why the player cannot do what they are trying to */
} Frame;

/* How much larger controls are in the footroom. */
#define FOOTROOM_ZOOM 1.5F

/* Where the controls along the bottom begin. */
static inline float frame_floor(const Frame *frame)
{
    return frame->height - BAR_HEIGHT - frame->footroom;
}

static inline float frame_bar_zoom(const Frame *frame)
{
    return frame->footroom > 0 ? FOOTROOM_ZOOM : 1;
}
