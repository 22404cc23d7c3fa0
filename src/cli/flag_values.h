/* Reads the value of each flag. */
#pragma once

#include "cli/flags.h"

/* Checks the text and puts its value in the options. `assignments` must have room for one more. */
bool flag_value_read(Options *options, Flag flag, const char *text, BjMessage *why);
