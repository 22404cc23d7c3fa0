/* Drills in counting. The request's `number` is the CountDrillKind, and the state is a Practice. */
#pragma once

#include "game/modes/mode.h"

extern const Mode COUNT_DRILL_MODE;
