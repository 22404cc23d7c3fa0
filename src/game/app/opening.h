/* Where the window opens: in the lobby at a first start, and later where the player left off. */
#pragma once

#include "game/app/state.h"

/* Free play is on already. Any flag that sets up a game leaves it on. */
void opening_choose(App *app);

/* Notes where the player is, for the next start. */
void opening_attend(App *app);

Request opening_lobby_request(const App *app);
