/* Free play: any table, and as many chips as the player likes. */
#pragma once

#include "game/modes/mode.h"

extern const Mode FREE_MODE;
