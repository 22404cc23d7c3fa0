/* An amount as chips, stacked by colour. However large it is, it keeps to its ring. */
#pragma once

#include "game/scene/art.h"
#include "game/scene/geometry/layout.h"

typedef struct {
    BjTenths amount;
    /* A double, and what it or a blackjack is paid, stands as this bet and the rest side by side.
     * Left out: it is all one. */
    BjTenths bet;
} Stack;

void stack_draw(StagePicture *picture, Stack stack, Ring ring, Look look);

/* Chips of one value, `width` across, with the lowest at `foot`. */
void stack_draw_column(StagePicture *picture, BjTenths value, int32_t height, StagePoint foot,
                       float width, Look look);
