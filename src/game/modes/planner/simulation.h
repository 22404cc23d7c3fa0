/* Simulates in the background what a table pays at each count. It runs in batches, so rough figures
 * come quickly and then improve, and the work stops when the player leaves. */
#pragma once

#include "game/counting/counter.h"

#include <blackjack/outlook.h>

typedef struct {
    BjRules rules;
    BjCountSystem system;
    BjIndices indices;
    int32_t batch;
} SimulationJob;

/* All zeros means not yet begun. */
typedef struct {
    SimulationJob next;
    BjByCount by_count; /* totals of the finished batches */
    BjByCount trial;    /* separate rounds for choosing the best ramp, to avoid bias */
    float progress;     /* 0 to 1 */
    bool has_failed;
} Simulation;

/* Adds any finished batches and starts the next. Restarts if the player's system or indices have
 * changed. Returns whether `by_count` changed. */
bool simulation_update(Simulation *simulation, Shell *shell, const BjRules *rules);

int64_t simulation_rounds(const Simulation *simulation);
