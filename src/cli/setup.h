/* From the options to the rules and the game that they ask for. */
#pragma once

#include "cli/flags.h"
#include "store/session.h"

/* The rules of --table, built in or the player's own, with each --rule applied. Anything but
 * STATUS_DONE has been reported. */
ExitStatus setup_rules(const Options *options, BjRules *rules);

/* Says on standard output what is meant by any of these rules that could be mistaken. */
void print_rule_notes(const BjRules *rules);

/* What to give session_open. The game is saved in --data-dir, or else, if it is the window's and
 * has no --seed or --stack, in the user's data folder. The setup points into the options and into
 * `folder`, which is the data folder, or "" if there is none and none is needed. */
bool setup_session(const Options *options, Path *folder, SessionSetup *setup, Failure *failure);

/* The save in --data-dir, or else in the user's data folder. NULL on failure. */
Save *setup_save_to_read(const Options *options, Failure *failure);

/* The folder that the running program is in. False has been reported. */
bool setup_program_folder(Path *folder);

/* Reports a failure of the store, and returns its exit status. */
ExitStatus report_failure(const Failure *failure);
