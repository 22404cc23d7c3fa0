/* Watching a past round again, on a table of its own. It takes the request's `round`. */
#pragma once

#include "game/modes/mode.h"

typedef struct {
    Tabletop top;
    PastRound round;
    BjTable *table;
    uint64_t moment;
    int32_t moves_played;
    bool has_paused; /* before the next one, as a player would */
} Replay;

extern const Mode REPLAY_MODE;

bool replay_is_over(const Replay *replay);
