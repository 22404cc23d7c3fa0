/* Fits the table into the window, zooming out when a panel opens so that it covers no card. The
 * picture's pen and the areas here are in screen units. */
#pragma once

#include "game/scene/scene.h"

typedef struct {
    float headroom; /* space kept free along the top */
    float footroom; /* space kept free above the bar */
    float drawer;   /* how far the drawer is open, 0 to 1 */
} Shot;

/* Lays the table out for this window, and draws the room and all that is in it. */
void camera_draw(StagePicture *picture, Scene *scene, Shot shot, double now, Look look);

/* Where a betting circle is on screen, by the layout that was last drawn. */
StageRect camera_circle(const StagePicture *picture, const Scene *scene, Shot shot,
                        BettingCircle circle);
