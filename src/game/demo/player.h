/* The demo's player, who knows which control comes next on the way to a goal. It reads the game,
 * and never changes it. An empty name means that there is nothing to press. */
#pragma once

#include "game/app/app.h"

/* `control`, if it is on show and enabled. */
StageName player_find(const App *app, const char *control);

StageName player_open(const App *app, const Panel *panel);

/* Out of any panel, replay or drill. */
StageName player_leave(const App *app);

/* Until there are chips enough for a bet. */
StageName player_buy_in(const App *app);

/* Builds the wager of the demo's nth round, and ends with "Deal". `clicks` starts at 0. */
StageName player_bet(const App *app, int32_t round, int32_t *clicks);

/* Whether that control starts the round. */
bool player_deals(StageName control);

/* The row on the open page of history with the most moves. */
StageName player_liveliest_round(const App *app);

StageName player_move(const App *app, BjCommandKind move);
