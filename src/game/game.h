/* The game in its window, as a program for stage's loop. */
#pragma once

#include "game/settings.h"
#include "store/session.h"

#include <stage/loop.h>

typedef struct Game Game;

/* The setup must outlive the game. A save that is damaged, newer or unwritable still gives a game,
 * which says so and offers a way on; `failure` tells of it either way. */
Game *game_open(const SessionSetup *setup, Failure *failure);
void game_close(Game *game);

/* These decide the window, so they can be read and overridden before there is a host. */
Settings *game_settings(Game *game);

/* Call it once. The host must outlive the game. */
StageProgram game_start(Game *game, const StageHost *host);

StageActivity game_activity(const Game *game);

/* True once for each time that the player asks for the demonstration. */
bool game_take_demo_request(Game *game);
