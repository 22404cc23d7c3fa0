/* Watching a past round again, on a table of its own. It takes the request's `round`. */
#pragma once

#include "game/modes/mode.h"

#include <blackjack/replay.h>

typedef struct {
    Tabletop top;
    PastRound round;
    BjReplay *steps;
    uint64_t revision;
    bool has_paused; /* before the next one, as a player would */
} Replay;

extern const Mode REPLAY_MODE;

bool replay_is_over(const Replay *replay);
