/* What becomes of a saved game that cannot be used, whether that is found at the start or later. */
#pragma once

#include "game/app/state.h"

/* An unsaved game, to hold the place of one that will not open. */
Session *recovery_stand_in(const SessionSetup *setup);

/* Stops play and asks the player what to do, if there is trouble with the save. No function of a
 * mode may be running. */
void recovery_attend(App *app);

/* The ways on. Each returns whether there is a game again. */
bool recovery_try_again(App *app);
bool recovery_set_aside(App *app);
bool recovery_play_unsaved(App *app);
