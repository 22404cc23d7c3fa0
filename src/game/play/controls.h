/* A live table's controls. The engine decides what is enabled, and gives the reasons. */
#pragma once

#include "game/screen/frame.h"

/* The chips or the moves, the bankroll and the count, for a LiveTable. */
void live_draw(void *table, Frame *frame);
