/* A simulation's results, as text or as JSON. */
#pragma once

#include "cli/report.h"

#include <blackjack/outlook.h>

typedef struct {
    BjRules rules;
    BjOutlook outlook; /* for a flat bet, only `estimate` is set */
    double seconds;
    double edge;
    bool interrupted;
    /* The rest is used only if `counts` is set. */
    bool counts;
    BjCountSystem system;
    uint32_t index_count;
    BjRamp ramp;
    uint64_t trial_rounds; /* rounds used to choose the best ramp; 0 if a ramp was given */
    uint64_t bankroll;     /* 0 if none was given */
    BjByCount by_count;
} SimulationReport;

ExitStatus simulation_print_text(const SimulationReport *results);
ExitStatus simulation_print_json(const SimulationReport *results);
