/* From the options to the rules and the game that they ask for. */
#pragma once

#include "cli/options.h"

/* The rules of --table, built in or the player's own, with each --rule applied. Anything but
 * STATUS_DONE has been reported. */
ExitStatus setup_rules(const Options *options, BjRules *rules);
