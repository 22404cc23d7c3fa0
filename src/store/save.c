/* Opens, creates, migrates and closes the database. */
#include "store/save.h"

#include "store/format.h"
#include "store/reading.h"
#include "store/transaction.h"

#include <stdlib.h>
#include <unistd.h>

static Save *new_save(Path file, Failure *failure)
{
    Save *save = calloc(1, sizeof *save);
    if (save)
        save->file = file;
    else
        failure_out_of_memory(failure);
    return save;
}

static Save *close_if_failed(Save *save, Failure *failure)
{
    if (transaction_end(save, failure))
        return save;
    save_close(save);
    return NULL;
}

static void create(Save *save, const char *path)
{
    sql_connect(save, path, "");
    format_migrate(save, 0);
}

/* Returns the file's format. */
static int open_existing(Save *save)
{
    /* SQLite would take an empty file for a new database, and delete the log beside it. */
    const FileState state = file_state(&save->file);
    if (S_ISREG(state.status.st_mode) && state.status.st_size < FORMAT_PAGE_BYTES)
        sql_check(save, SQLITE_CORRUPT);
    reading_connect(save);
    const int version = format_check(save);
    /* SQLite notices when whole pages are gone, but not part of the last. Beside a log, part of a
     * page is no damage: it is an interrupted copy of one that the log still holds. */
    struct stat status;
    if (!state.uses_wal && stat(save->file.text, &status) == 0 &&
        status.st_size % FORMAT_PAGE_BYTES != 0)
        sql_check(save, SQLITE_CORRUPT);
    return version;
}

/* A reader leaves an old file as it is, and reads a migrated copy. */
static void migrate_temporary_copy(Save *save, int version)
{
    Save original = {.db = save->db};
    save->db = NULL;
    sql_connect(save, "", "");
    if (sql_is_ok(save)) {
        sqlite3_backup *copy = sqlite3_backup_init(save->db, "main", original.db, "main");
        const int copied = copy ? sqlite3_backup_step(copy, -1) : SQLITE_NOMEM;
        sqlite3_backup_finish(copy);
        sql_check(save, copied == SQLITE_DONE ? SQLITE_OK : copied);
    }
    sql_disconnect(&original);
    format_migrate(save, version);
}

Save *save_open_to_read(const char *folder, SaveSlot slot, Failure *failure)
{
    if (!folder_check_length(folder, slot, failure))
        return NULL;
    Save *save = new_save(folder_save_file(folder, slot), failure);
    if (!save)
        return NULL;
    if (file_state(&save->file).is_missing) {
        create(save, "");
    } else {
        const int version = open_existing(save);
        if (version < FORMAT_VERSION)
            migrate_temporary_copy(save, version);
    }
    sql_script(save, "PRAGMA cache_size = 64; PRAGMA query_only = ON");
    return close_if_failed(save, failure);
}

static void rename_temporary(Save *save, const Lock *lock, const Path *name)
{
    sql_disconnect(save);
    if (sql_is_ok(save))
        folder_rename_temporary(lock->folder.text, name, &save->failure);
}

static void copy_to_temporary(Save *save, const Lock *lock)
{
    sql_disconnect(save);
    if (sql_is_ok(save))
        folder_copy_to_temporary(lock->folder.text, &save->file, &save->failure);
}

/* The file stays of the old format until a whole one of the new takes its name. */
static void migrate_file(Save *save, const Lock *lock, int version)
{
    const char *folder = lock->folder.text;
    const Path temporary = folder_clear_temporary(folder);
    const Path kept = folder_unused_name(folder, lock->slot, path_of("format-%d", version).text);
    sql_disconnect(save);
    reading_remove_stale_companions(&save->file);
    /* The log of a killed game is folded in first, so that the one file is the whole of it. */
    sql_connect(save, save->file.text, "mode=rw");
    if (sql_is_ok(save) && sqlite3_db_readonly(save->db, "main"))
        sql_check(save, SQLITE_READONLY);
    sql_script(save, "PRAGMA synchronous = FULL; PRAGMA journal_mode = DELETE");
    copy_to_temporary(save, lock);
    rename_temporary(save, lock, &kept);
    copy_to_temporary(save, lock);
    sql_connect(save, temporary.text, "mode=rw");
    format_migrate(save, version);
    if (!sql_is_ok(save))
        unlink(kept.text);
    rename_temporary(save, lock, &save->file);
}

static void open_file(Save *save, Lock *lock)
{
    const char *folder = lock->folder.text;
    if (file_state(&save->file).is_missing) {
        create(save, folder_clear_temporary(folder).text);
        rename_temporary(save, lock, &save->file);
    } else {
        const int version = open_existing(save);
        if (version < FORMAT_VERSION && sql_is_ok(save))
            migrate_file(save, lock, version);
    }
    folder_clear_temporary(folder);
    save->lock = lock;
    transaction_take_file(save);
}

Save *save_open_to_write(Lock *lock, Failure *failure)
{
    Save *save = new_save(lock ? folder_save_file(lock->folder.text, lock->slot)
                               : path_of("the temporary file of this unsaved game"),
                          failure);
    if (!save)
        return NULL;
    if (lock) {
        open_file(save, lock);
    } else {
        create(save, "");
        sql_script(save, "PRAGMA cache_size = 64");
    }
    return close_if_failed(save, failure);
}

bool save_keep_copy(Save *save, Path *kept, Failure *failure)
{
    transaction_begin(save, ACCESS_WRITE);
    if (!transaction_end(save, failure))
        return false;
    *kept = folder_unused_name(save->lock->folder.text, save->lock->slot, NULL);
    transaction_copy_file(save, kept);
    return transaction_end(save, failure);
}

void save_shrink(Save *save)
{
    sqlite3_exec(save->db, "VACUUM", NULL, NULL, NULL);
}

void save_close(Save *save)
{
    if (!save)
        return;
    if (save->lock)
        transaction_leave_file(save);
    sql_disconnect(save);
    free(save);
}
