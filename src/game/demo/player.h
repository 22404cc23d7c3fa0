/* The demo's player, who knows which control comes next on the way to a goal. It reads the game,
 * and never changes it. An empty name means that there is nothing to press. */
#pragma once

#include "game/demo/intent.h"
#include "game/demo/script.h"

/* `control`, if it is on show and enabled. */
StageName player_find(const App *app, const char *control);

/* The first of these from `next` on that is so. It moves `next` past it. */
StageName player_find_next(const App *app, const char *const controls[STEP_CONTROLS],
                           int32_t *next);

StageName player_open(const App *app, const Panel *panel);

/* Until it is seated at the standard table of this name. */
StageName player_sit(const App *app, const char *table);

/* Out of any panel, replay or drill. */
StageName player_leave(const App *app);

/* Until there are chips enough for a bet. */
StageName player_buy_in(const App *app);

/* Makes the bet up to the table's least, and deals. */
Intent player_deal(const App *app);

/* The row on the open page of history with the most moves. */
StageName player_liveliest_round(const App *app);

Intent player_move(const App *app, BjCommandKind move);
