/* The strip on which the demo's captions fade in and out. */
#pragma once

#include "game/screen/frame.h"

typedef struct {
    Words title;
    Words text;
} Caption;

#define NO_CAPTION ((Caption){{{0}}, {{0}}})

typedef struct {
    Caption shown;
    float opacity;
} Banner;

/* Call once a tick. Fades out the current caption if it is not `wanted`, and then fades that in. */
void banner_update(Banner *banner, const Caption *wanted);

/* Adds a strip above a table, but not above a page, and says how to stop the demo. The context is
 * the banner. */
void banner_add(void *context, Frame *frame);
