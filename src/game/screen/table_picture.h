/* A tabletop in the window. It draws back to make room for a panel, so none covers a card. */
#pragma once

#include "game/screen/frame.h"
#include "game/screen/tabletop.h"

void table_picture_draw(Frame *frame, Tabletop *top, Look look);

/* In screen units. `side` is a BjSideBet, or -1 for the spot's own circle. */
StageRect table_picture_circle(const Frame *frame, const Tabletop *top, int32_t spot, int32_t side);
