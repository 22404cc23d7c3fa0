/* What a simulation found, as text or as JSON. */
#pragma once

#include "cli/report.h"

#include <blackjack/outlook.h>

typedef struct {
    BjRules rules;
    BjOutlook outlook; /* of a flat bet, only the estimate */
    double seconds;
    double edge;
    bool interrupted;
    /* The rest is a counter's. */
    bool counts;
    BjCountSystem system;
    uint32_t index_count;
    BjRamp ramp;
    uint64_t trial_rounds; /* on which the best ramp was chosen; 0 if a ramp was given */
    uint64_t bankroll;     /* 0 if none was given */
    BjByCount by_count;
} SimulationReport;

ExitStatus simulation_print_text(const SimulationReport *results);
ExitStatus simulation_print_json(const SimulationReport *results);
