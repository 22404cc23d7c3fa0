/* blackjack engine --tournament. */
#pragma once

#include "cli/flags.h"

ExitStatus serve_tournament(const Options *options);
