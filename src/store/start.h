/* Sets up the game to play, from the start-up options and the saved game. */
#pragma once

#include "store/saved_game.h"

/* What was not given is zero or NULL. */
typedef struct {
    /* NULL for a game that is not saved. Its history lasts until it is closed, unless it is
     * `keeps_no_history`: then it keeps none, and is as fast as the bare engine. */
    const char *folder;
    bool keeps_no_history;
    /* It is rehearsed until it is closed, so it takes no lock and creates no file. */
    bool is_rehearsal;
    SaveSlot slot;
    /* A built-in name, or one of the player's own in `folder` or else in `tables_folder`.
     * Only free play has those. */
    const char *table;
    const char *tables_folder;
    /* Each "key=value", over the named table, else over the saved rules, else over casino. */
    const char *const *assignments;
    size_t assignment_count;
    /* Used if the game is new. It is random unless `seed_given`. A
     * saved game refuses a given seed or a stack. */
    BjSeed seed;
    bool seed_given;
    const BjCardPattern *stack;
    size_t stack_count;
    /* As typed. It is a buy-in like any other, so a resumed game adds it to its chips. */
    const char *buyin;
} SessionSetup;

/* The rest is for session.c. */

Lock *start_lock_folder(const SessionSetup *setup, Failure *failure);

/* The folder's saved game, or a new one, as the setup wants it. Nothing is written. `*save` is the
 * folder's save, open to read, or NULL. Even on failure, the caller closes it and frees the table.
 */
bool start_game(SavedGame *game, Save **save, const SessionSetup *setup, Failure *failure);
