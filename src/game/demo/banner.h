/* The plate on which the demo's captions fade in and out. */
#pragma once

#include "game/wording/wording.h"

#include <stage/picture.h>

typedef struct {
    Words title;
    Words text;
} Caption;

#define NO_CAPTION ((Caption){{{0}}, {{0}}})

/* What the game's picture is like, which decides where there is room. */
typedef struct {
    float drawer;   /* how far it is open */
    float headroom; /* that the table leaves along the top */
    float
        lettering; /* the top of the felt's, at a table so full that there is no other room; or 0 */
    bool is_page;  /* with no table: a page speaks for itself */
} Surroundings;

typedef struct {
    Caption shown;
    float opacity;
} Banner;

/* Once a tick: fades out what is shown unless it is what is wanted, and then fades that in. */
void banner_update(Banner *banner, const Caption *wanted);

/* Over the game's finished picture. It gives way to any card. */
void banner_draw(Banner *banner, StagePicture *picture, Surroundings around);

/* Says how to stop the demo, in small letters in the bottom corner. */
void banner_draw_way_out(StagePicture *picture);
