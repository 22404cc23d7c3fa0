/* What the screen's parts share while one picture is drawn. They work in units: the window is
 * always at least 1280 by 800 of them. */
#pragma once

#include "game/scene/theme.h"
#include "game/shell/shell.h"
#include "game/wording/rounds.h"
#include "game/wording/wording.h"

typedef struct {
    Shell *shell;
    StagePicture *picture;
    float width, height;
    float between;     /* of two ticks, 0 to 1 */
    float drawer;      /* how far it is open, 0 to 1 */
    float table_width; /* what the drawer leaves */
    float headroom;    /* along the top, which the table leaves free */
    float footroom;    /* in a tall window: a row above the bar, for its middle to grow into */
    void *owner;       /* the context of the handlers declared now: a mode's state, or a Sheet */
    bool is_inert;     /* controls are drawn, but cannot be used */
    StageName lit;     /* the control of this name glows */
    Words why;         /* what stands in the way of what the player is trying */
} Frame;

/* How much larger things are in that row. */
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
