/* Plays a career from the start, at the least bet, moving on as soon as a room is cleared. */
#pragma once

#include "career/career.h"

typedef enum {
    BOT_CHART,
    BOT_CARELESS, /* the chart, but for one decision in twenty, made as the dealer would */
    BOT_DEALER
} BotKind;

typedef struct {
    Career career;
    int64_t rounds_in[ROOM_COUNT];
} BotCareer;

/* Until the finish, or for `most_rounds`. */
BotCareer bot_play(BotKind kind, uint64_t seed, int64_t most_rounds);
