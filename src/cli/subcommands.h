/* One function, and one file, for each subcommand that needs no window. Each prints its result on
 * standard output, which main() flushes and checks, and its errors through report(). */
#pragma once

#include "cli/flags.h"

ExitStatus run_engine(const Options *options);
ExitStatus run_history(const Options *options);
ExitStatus run_stats(const Options *options);
ExitStatus run_odds(const Options *options);
ExitStatus run_edge(const Options *options);
ExitStatus run_chart(const Options *options);
ExitStatus run_indices(const Options *options);
ExitStatus run_simulate(const Options *options);
