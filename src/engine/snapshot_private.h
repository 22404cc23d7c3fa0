/* A table as bytes; docs/engine.md gives the layout. The round is kept as its opening shoe, bets
 * and moves, and restored by playing them, so no bytes can describe a round that could not happen.
 */
#pragma once

#include "engine/table_private.h"

enum { FIRST_LAYOUT = 1, LATEST_LAYOUT = 2, PATTERN_SUITS = BJ_SUITS + 1, MOVE_BITS = 4 };
