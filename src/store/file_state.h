/* Which state of which save a file holds. SQLite goes by names alone: it would write on into a file
 * that has been deleted, and apply the journal of a killed game to the backup put in its place.
 *
 * Closing a file drops the process's locks on it, so call these outside any transaction. */
#pragma once

#include "store/folder.h"

#include <stdint.h>
#include <sys/stat.h>

typedef struct {
    bool is_missing;
    bool is_database; /* or else what follows the status is zero */
    struct stat status;
    bool uses_wal;    /* as format 1 did during play */
    uint32_t stamp;   /* SQLite's schema cookie, which each sitting draws afresh */
    uint32_t changes; /* SQLite's count of transactions */
} FileState;

FileState file_state(const Path *file);

uint32_t file_state_new_stamp(void);

/* Whether the one was made of the other, by no more than so many transactions. */
bool file_state_follows(const FileState *later, const FileState *earlier, uint32_t most_changes);

bool file_state_is_same_file(const FileState *a, const FileState *b);
bool file_state_is_untouched(const FileState *now, const FileState *before);

/* Whether the journal or the log beside the file was left by another file. */
bool file_has_stale_companion(const Path *file);
