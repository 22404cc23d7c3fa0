/* What becomes of a saved game that cannot be used. */
#pragma once

#include "game/app/state.h"

/* Stops play, and asks the player what to do. */
void recovery_begin(App *app, const Failure *failure);

/* The ways on. Each returns whether there is a game again. */
bool recovery_set_aside(App *app);
bool recovery_play_unsaved(App *app);
