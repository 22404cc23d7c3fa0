/* What a table pays at each count, simulated in the background. It comes in batches, so there are
 * figures at once, they sharpen as the player looks, and no work goes on after they leave. */
#pragma once

#include "game/counting/counter.h"

#include <blackjack/outlook.h>

typedef struct {
    BjRules rules;
    BjCountSystem system;
    BjIndices indices;
    int32_t batch;
} SimulationJob;

/* All zeros has not begun. */
typedef struct {
    SimulationJob next;
    BjByCount by_count; /* of the batches before it */
    BjByCount trial;    /* other rounds to choose the best ramp on, so that its figures are fair */
    float progress;     /* 0 to 1 */
    bool has_failed;
} Simulation;

/* Takes in what is ready, and sets the next going. It begins afresh if the player's system or
 * indices have changed. Returns whether `by_count` has. */
bool simulation_update(Simulation *simulation, Shell *shell, const BjRules *rules);

int64_t simulation_rounds(const Simulation *simulation);
