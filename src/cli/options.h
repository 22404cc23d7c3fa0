/* Reads the command line. `blackjack` and `blackjack-window` share it. */
#pragma once

#include "cli/flags.h"
#include "cli/report.h"

/* Returns whether to go on and run the subcommand, after which the options need options_free. If
 * not, it has printed the help, the version or what is wrong, and `status` is the exit status. */
bool options_read(Options *options, int argc, char **argv, ExitStatus *status);
void options_free(Options *options);
