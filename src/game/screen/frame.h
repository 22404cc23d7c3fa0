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
    void *owner;       /* the context of the handlers declared now: a mode's state, or a Sheet */
    StageName lit;     /* the control of this name glows */
    Words why;         /* what stands in the way of what the player is trying */
} Frame;
