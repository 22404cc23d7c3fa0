/* From the options to the rules and the game that they ask for. */
#pragma once

#include "cli/flags.h"
#include "store/session.h"

/* The rules of --table, built in or the player's own, with each --rule applied. Anything but
 * STATUS_DONE has been reported. */
ExitStatus setup_rules(const Options *options, BjRules *rules);

/* Prints a note on standard output for each of these rules that could be misunderstood. */
void print_rule_notes(const BjRules *rules);

/* Fills in the setup for session_open. The game is saved in --data-dir if that is given. Otherwise
 * only the window's game is saved, in the user's data folder, and only without --seed or --stack.
 * The setup points into the options and into `folder`, which receives the data folder, or "" if
 * there is none and none is needed. */
bool setup_session(const Options *options, Path *folder, SessionSetup *setup, Failure *failure);

/* The save in --data-dir, or else in the user's data folder. NULL on failure. */
Save *setup_save_to_read(const Options *options, Failure *failure);

/* Finds the folder of the running program. It reports a failure itself. */
bool setup_program_folder(Path *folder);

/* Reports a failure of the store, and returns its exit status. */
ExitStatus report_failure(const Failure *failure);
