/* Plays a career from the start, at the least bet, moving on as soon as a room is cleared. */
#pragma once

#include "career/career.h"

typedef enum {
    BOT_CHART,
    BOT_CARELESS, /* the chart, but for one decision in twenty, made as the dealer would */
    BOT_DEALER,
    BOT_COUNTER /* the chart, and then on into the Vault, where it counts and raises its bets */
} BotKind;

typedef struct {
    Career career;
    int64_t rounds_in[ROOM_COUNT];
} BotCareer;

static inline RoomId bot_last_room(BotKind kind)
{
    return kind == BOT_COUNTER ? ROOM_VAULT : ROOM_FINAL;
}

/* Until it has cleared that, or for `most_rounds`. */
BotCareer bot_play(BotKind kind, uint64_t seed, int64_t most_rounds);
