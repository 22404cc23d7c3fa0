/* The daily shoe. With the request's `number` set, it goes on with the try that was last played,
 * of whatever date, if that is unfinished. */
#pragma once

#include "game/modes/mode.h"

extern const Mode DAILY_MODE;
