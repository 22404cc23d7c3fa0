/* A transaction is written into the file itself, and the journal only undoes one that is cut short.
 * A write-ahead log would be quicker, but then a copy of the one file would not be the game. */
#include "store/transaction.h"

/* Spilling the cache would write to the file before its header is in the journal, where
 * file_has_stale_companion looks for it. SQLite's usual cache of 2 MB would fill as history grows,
 * though a move touches only a few pages. */
static const char WRITE_SETTINGS[] =
    "PRAGMA synchronous = FULL; PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 262144;"
    "PRAGMA cache_spill = OFF; PRAGMA cache_size = 64; PRAGMA secure_delete = OFF";

static void note_state(Save *save)
{
    if (sql_is_ok(save))
        save->state = file_state(&save->file);
}

void transaction_take_file(Save *save)
{
    if (sql_is_ok(save) && file_has_stale_companion(&save->file))
        folder_remove_companions(&save->file);
    sql_connect(save, save->file.text, "mode=rw");
    sql_script(save, WRITE_SETTINGS);
    /* Alone in its transaction, the stamp needs no journal: it lies within one sector. */
    sql_script(save, path_of("PRAGMA schema_version = %u", file_state_new_stamp()).text);
    note_state(save);
}

void transaction_copy_file(Save *save, const Path *name)
{
    if (!sql_is_ok(save) || !lock_renew(save->lock, &save->failure))
        return;
    const char *folder = save->lock->folder.text;
    const Path temporary = folder_clear_temporary(folder);
    sql_run(save, "VACUUM INTO ?", VALUES(TEXT(temporary.text)));
    if (sql_is_ok(save))
        folder_rename_temporary(folder, name, &save->failure);
    folder_clear_temporary(folder);
}

/* A deleted file can be read for as long as it is open, so nothing of it is lost. */
static void rewrite_file(Save *save)
{
    transaction_copy_file(save, &save->file);
    if (!sql_is_ok(save))
        return;
    save->state = file_state(&save->file);
    transaction_take_file(save);
}

static void watch_file(Save *save, Access access)
{
    const FileState now = file_state(&save->file);
    const bool is_same_file = file_state_is_same_file(&now, &save->state);
    if (now.is_missing) {
        /* SQLite reads nothing while there is a journal without its file. */
        folder_remove_companions(&save->file);
        if (access == ACCESS_WRITE)
            rewrite_file(save);
    } else if (!now.is_database) {
        sql_check(save, now.status.st_nlink > 0 ? SQLITE_CORRUPT : SQLITE_PERM);
    } else if (!file_state_follows(&now, &save->state, is_same_file ? INT32_MAX : 0)) {
        failure_set(&save->failure, FAILURE_REPLACED,
                    "%s has been replaced by another saved game, which has been left as it is. "
                    "Open the game again to play that one.",
                    save->file.text);
    } else if (!is_same_file) { /* an exact copy has taken its place */
        save->was_touched = true;
        if (lock_renew(save->lock, &save->failure))
            transaction_take_file(save);
    } else if (!file_state_is_untouched(&now, &save->state)) {
        save->was_touched = true;
    }
}

void transaction_begin(Save *save, Access access)
{
    if (save->depth++ > 0)
        return;
    /* A file that seemed damaged may have been a backup on its way in, so the watch goes on. */
    const bool is_troubled = save->trouble.kind != FAILURE_NONE;
    if (save->lock) {
        watch_file(save, is_troubled ? ACCESS_READ : access);
        /* Pages remembered from before would hide damage to the file. */
        sqlite3_db_release_memory(save->db);
    }
    if (is_troubled && access == ACCESS_WRITE && sql_is_ok(save))
        save->failure = save->trouble;
    sql_run(save, access == ACCESS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
}

static bool is_open(const Save *save)
{
    return save->db && !sqlite3_get_autocommit(save->db);
}

static void commit(Save *save)
{
    const bool writes = sqlite3_txn_state(save->db, NULL) == SQLITE_TXN_WRITE;
    sql_run(save, "COMMIT", NULL);
    if (!writes || !save->lock || !sql_is_ok(save))
        return;
    const FileState now = file_state(&save->file);
    if (file_state_is_same_file(&now, &save->state) &&
        file_state_follows(&now, &save->state, INT32_MAX))
        save->state = now;
}

bool transaction_end(Save *save, Failure *failure)
{
    sql_end_queries(save);
    save->depth -= save->depth > 0;
    if (save->depth == 0 && is_open(save))
        commit(save);
    if (sql_is_ok(save))
        return true;
    if (failure)
        *failure = save->failure;
    if (save->failure.kind == FAILURE_DAMAGED || save->failure.kind == FAILURE_REPLACED)
        save->trouble = save->failure;
    if (save->depth > 0)
        return false;
    if (is_open(save))
        sqlite3_exec(save->db, "ROLLBACK", NULL, NULL, NULL);
    save->failure.kind = FAILURE_NONE;
    return false;
}

void transaction_leave_file(Save *save)
{
    /* This is the last chance for a save that was deleted while another was being played. */
    if (save->state.is_database && file_state(&save->file).is_missing) {
        transaction_begin(save, ACCESS_WRITE);
        transaction_end(save, NULL);
    }
    const FileState now = file_state(&save->file);
    if (save->db && file_state_is_same_file(&now, &save->state) &&
        file_state_follows(&now, &save->state, INT32_MAX)) {
        sqlite3_busy_timeout(save->db, 0);
        sqlite3_exec(save->db, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
    }
}
