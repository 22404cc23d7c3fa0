/* The text of --help. */
#pragma once

#include "cli/options.h"

/* The help of SUBCOMMAND_PLAY is the whole program's. */
void help_print(Subcommand subcommand);
