/* What each subcommand and flag is called, and which go together. The parser and the help both read
 * it. */
#pragma once

#include "cli/flags.h"

typedef struct {
    const char *name;
    const char *value; /* what it takes, as "CARDS"; NULL if nothing */
    const char *help;
} FlagUsage;

typedef struct {
    const char *name;    /* "" for SUBCOMMAND_PLAY */
    const char *command; /* "blackjack engine" */
    Flags accepted, required;
    const char *summary;
    const char *details;
    const char *example; /* its arguments */
} SubcommandUsage;

const FlagUsage *usage_of_flag(Flag flag);
const SubcommandUsage *usage_of(Subcommand subcommand);

/* Prints a subcommand's --help. For SUBCOMMAND_PLAY, it prints the whole program's. */
void help_print(Subcommand subcommand);
