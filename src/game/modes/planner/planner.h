/* The planner: a ramp, a spread and a bankroll, and what they would earn at this table. */
#pragma once

#include "game/modes/mode.h"

extern const Mode PLANNER_MODE;
