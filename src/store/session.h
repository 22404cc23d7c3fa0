/* One game in play: a table, its name, the coach who watches it, and its save. */
#pragma once

#include "store/folder.h"
#include "store/own_tables.h"

#include <blackjack/coach.h>
#include <blackjack/table.h>

typedef struct Session Session;

/* What was not given is zero or NULL. */
typedef struct {
    /* NULL for a game that is not saved. Its history lasts until it is closed, unless it is
     * `forgetful`: then it keeps none, and is as fast as the bare engine. */
    const char *folder;
    bool forgetful;
    /* A built-in name, or one of the player's own in `folder` or else in `tables_folder`. */
    const char *table;
    const char *tables_folder;
    /* Each "key=value", over the named table, else over the saved rules, else over casino. */
    const char *const *assignments;
    size_t assignment_count;
    /* Always needed, for a game that turns out to be new; it is entropy unless `seed_given`. A
     * saved game refuses a given seed or a stack. */
    BjSeed seed;
    bool seed_given;
    const BjCardPattern *stack;
    size_t stack_count;
    /* As typed. It is a buy-in like any other, so a resumed game adds it to its chips. */
    const char *buyin;
} SessionSetup;

/* Resumes the folder's game, or starts one. If it fails, the save is as it was; after
 * FAILURE_DAMAGED or FAILURE_NEWER, folder_set_aside clears the way. */
Session *session_open(const SessionSetup *setup, Failure *failure);
void session_close(Session *session);

/* bj_table_apply, on the disk before it returns. If that fails nothing changes, and the response is
 * a refusal with BJ_ERROR_NOT_SAVED. */
bool session_apply(Session *session, BjCommand command, BjResponse *response);

/* Moves to other rules, between rounds. The name is the one that history will show; with NULL, it
 * is that of a built-in table with these rules, or else "custom". */
bool session_set_table(Session *session, const char *name, const BjRules *rules, Failure *failure);

/* Starts again with no chips and no history, at the same table and with the same settings, own
 * tables and drill progress. `kept` is where the old save now is, or "" for an unsaved game. */
bool session_new_game(Session *session, BjSeed seed, Path *kept, Failure *failure);

/* What these return is good until the session next changes. */
const BjTable *session_table(const Session *session);
const BjCoach *session_coach(const Session *session);
const char *session_table_name(const Session *session);
BjView session_view(const Session *session);

/* Whether it is kept in a folder. */
bool session_is_saved(const Session *session);

/* The latest opening bet in whole chips, at whichever table; 0 before the first. */
int32_t session_last_bet(const Session *session);

/* For history, statistics, reviews, own tables and settings. NULL for a forgetful game. */
Save *session_save(Session *session);
