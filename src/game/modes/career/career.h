/* The career: rooms, each with its goals, played from a bankroll of its own. */
#pragma once

#include "game/modes/mode.h"

extern const Mode CAREER_MODE;
