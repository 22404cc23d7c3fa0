/* Drills: one decision at a time, on a table and a scene of their own. */
#pragma once

#include "game/state.h"

/* Handlers for controls; the context is the game. */
void drill_start(void *context, int32_t kind);
void drill_answer(void *context, int32_t move);
void drill_next(void *context, int32_t unused);

/* Called whenever the table is calm: deals the first hand once the chart is ready. */
void drill_attend(Game *game);

const char *drill_name(BjDrillKind kind);

/* Its name, until there are answers to count. */
Words drill_score(const Game *game);

/* The question or the verdict, and the reason for the answer once it has been given. */
Words drill_caption(const Game *game);
Words drill_reason(Game *game);
