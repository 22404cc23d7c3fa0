/* The four ways to play, each with a word on where the player stands. It stands in front of the
 * game that is on, whose ModeId is the request's `number`. */
#pragma once

#include "game/modes/mode.h"

enum { LOBBY_KEY = 'l' };

extern const Mode LOBBY_MODE;
