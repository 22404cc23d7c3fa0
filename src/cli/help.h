/* The text of --help. */
#pragma once

#include "cli/flags.h"

/* The help of SUBCOMMAND_PLAY is the whole program's. */
void help_print(Subcommand subcommand);
