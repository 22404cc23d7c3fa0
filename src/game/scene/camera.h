/* Lays the table out in the room that the window has for it. The picture's pen and the areas here
 * are in screen units. */
#pragma once

#include "game/scene/scene.h"

typedef struct {
    StageRect area;     /* for the table and, under its rail, the message */
    StageRect squeezed; /* the same, except while a panel slides: the picture is stretched to it */
    float rail;         /* the height for the message */
    float text_scale;
} Shot;

/* Draws the table, the floor around it, and all that is on it. */
void camera_draw(StagePicture *picture, Scene *scene, Shot shot, double now, Look look);

/* Where a part of the table is on screen, by the layout that was last drawn. */
StageRect camera_on_screen(const Scene *scene, Shot shot, StageRect part);
