/* Laying premultiplied pixels over opaque ones. */
#pragma once

#include "lanes.h"

#include <stage/bitmap.h>

/* A premultiplied colour, as weights. */
typedef struct {
    Lanes blue_red, green_alpha;
    bool is_white;
} Tint;

Tint tint_of(StageColor color);

void bitmap_premultiply(StageBitmap *bitmap);
void blend_row(StageColor *row, const StageColor *source, int count, Tint tint);
