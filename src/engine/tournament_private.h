/* The inside of a BjTournament, for the engine's own files. */
#pragma once

#include "engine/contest.h"

/* It is saved and rewound as its seed, its stacked cards and its history. */
struct BjTournament {
    Contest contest;
    BjSeed seed;
    BjCardPattern *stack; /* owned; contest.shoe.stack points into it */
    size_t stack_count;
    BjPastAction *history;
    size_t history_count, history_room;
    BjAmountText chips[BJ_MAX_PLAYERS]; /* for the views to point to */
};
