/* The options that say how a counter plays: --indices, --ramp and --spread. A failure has been
 * reported. */
#pragma once

#include "cli/flags.h"
#include "cli/report.h"

/* Refuses a table with nothing to count. */
ExitStatus require_cut_card(const BjRules *rules);

/* None, unless --indices asks for some. Deriving them shows its progress. */
ExitStatus indices_for(const Options *options, const BjRules *rules, BjIndices *indices);

/* A bet of 1 at every count, unless --ramp gives another. With --ramp best it has no steps yet. */
ExitStatus ramp_for(const Options *options, const BjRules *rules, BjRamp *ramp);

/* Says how many were read, so that a row that was left out does not go unnoticed. */
void print_index_count(const BjIndices *indices);
