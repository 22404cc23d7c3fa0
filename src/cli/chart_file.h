/* blackjack chart --output: the chart as a page to print. */
#pragma once

#include "cli/options.h"

#include <stage/assets.h>

ExitStatus write_chart_file(const Options *options, StageAssets *assets);
