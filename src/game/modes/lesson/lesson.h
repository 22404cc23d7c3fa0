/* The first lesson, for someone who has never played. Only its step is saved: the table follows
 * from that. */
#pragma once

#include "game/modes/mode.h"

extern const Mode LESSON_MODE;
