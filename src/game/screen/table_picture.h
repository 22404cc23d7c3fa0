/* A tabletop in the window. It draws back to make room for a panel, so none covers a card. */
#pragma once

#include "game/screen/frame.h"
#include "game/screen/tabletop.h"

void table_picture_draw(Frame *frame, const Tabletop *top, Look look);
