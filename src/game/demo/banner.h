/* The plate on which the demo's captions fade in and out. */
#pragma once

#include "game/wording/wording.h"

#include <stage/picture.h>

typedef struct {
    Words title;
    Words text;
} Caption;

#define NO_CAPTION ((Caption){{{0}}, {{0}}})

/* The state of the game's picture, which decides where the banner fits. */
typedef struct {
    float drawer;    /* how far the drawer is open, 0 to 1 */
    float headroom;  /* space that the table leaves along the top */
    float lettering; /* y of the felt's lettering, to cover it at a full table; or 0 */
    bool is_page;    /* a page is shown, not a table, so there is no banner */
} Surroundings;

typedef struct {
    Caption shown;
    float opacity;
} Banner;

/* Call once a tick. Fades out the current caption if it is not `wanted`, and then fades that in. */
void banner_update(Banner *banner, const Caption *wanted);

/* Draws over the game's finished picture. The banner is hidden if it would cover a card. */
void banner_draw(Banner *banner, StagePicture *picture, Surroundings around);

/* Says how to stop the demo, in small letters in the bottom corner. */
void banner_draw_exit_hint(StagePicture *picture);
