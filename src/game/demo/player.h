/* The demo's player, who knows which control comes next on the way to a goal. It reads the game,
 * and never changes it. An empty name means that there is nothing to press. */
#pragma once

#include "game/state.h"

/* `control`, if it is on show and enabled. */
StageName player_find(const Game *game, const char *control);

StageName player_open(const Game *game, PanelId panel);

/* Out of any panel, replay or drill. */
StageName player_leave(const Game *game);

/* Until there are chips enough for a bet. */
StageName player_buy_in(const Game *game);

/* Builds the wager of the demo's nth round, and ends with "Deal". `clicks` starts at 0. */
StageName player_bet(const Game *game, int32_t round, int32_t *clicks);

/* Whether that control starts the round. */
bool player_deals(StageName control);

/* The row on the open page of history with the most moves. */
StageName player_liveliest_round(const Game *game);
