/* Fits the table into the window. It draws back to make room for a panel, so none covers a card.
 * The picture's pen is in screen units, and so are the areas here. */
#pragma once

#include "game/scene/scene.h"

typedef struct {
    float headroom; /* kept free along the top */
    float footroom; /* and above the bar */
    float drawer;   /* how far it is open, 0 to 1 */
} Shot;

/* Lays the table out for this window, and draws the room and all that is in it. */
void camera_draw(StagePicture *picture, Scene *scene, Shot shot, double now, Look look);

/* Where the table last drawn has this circle. */
StageRect camera_circle(const StagePicture *picture, const Scene *scene, Shot shot,
                        BettingCircle circle);
