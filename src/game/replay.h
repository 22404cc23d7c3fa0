/* Watching a past round again, on a table and a scene of its own. */
#pragma once

#include "game/state.h"

void replay_start(Game *game, const PastRound *round);

/* Called whenever the table is calm: plays the next move. */
void replay_attend(Game *game);

bool replay_is_over(const Game *game);

/* The round's number and the moves so far. */
Words replay_caption(const Game *game);

/* What the last move cost, if it was a mistake; otherwise empty. */
Words replay_remark(Game *game);
