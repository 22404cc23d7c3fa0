#include "store/reading.h"

#include <string.h>
#include <unistd.h>

static bool has_companion(const Path *file, const char *ending)
{
    return access(folder_companion(file, ending).text, F_OK) == 0;
}

static void connect_alone(Save *save)
{
    sql_connect(save, save->file.text, "immutable=1");
}

/* To read a file, SQLite wants to undo an unfinished transaction, or to index a log. These ways of
 * opening it get by in a folder where it may not. */
static void connect_with_companions(Save *save)
{
    const bool uses_wal = file_state(&save->file).uses_wal;
    if (uses_wal && !has_companion(&save->file, "-wal")) {
        connect_alone(save);
    } else if (uses_wal && !has_companion(&save->file, "-shm")) {
        sql_connect(save, save->file.text, "mode=ro&vfs=unix-none");
        sql_script(save, "PRAGMA locking_mode = EXCLUSIVE");
    } else {
        sql_connect(save, save->file.text, "mode=rw");
        if (sql_is_ok(save) &&
            sqlite3_exec(save->db, "PRAGMA user_version", NULL, NULL, NULL) == SQLITE_READONLY)
            connect_alone(save);
    }
}

static bool is_of_a_piece(Save *save)
{
    sqlite3_stmt *check = sql_query(save, "PRAGMA quick_check(1)", NULL);
    char verdict[sizeof "ok"] = "";
    if (sql_next(save, check))
        sql_column_text(save, check, 0, verdict, sizeof verdict);
    return strcmp(verdict, "ok") == 0 &&
           sql_integer(save, "SELECT count(*) FROM rounds", NULL, 0) ==
               sql_integer(save, "SELECT value FROM totals WHERE scope = 0 AND name = 'rounds'",
                           NULL, 0);
}

static FailureKind fault_when_read(const Path *file, void (*connect)(Save *save))
{
    Save trial = {.file = *file};
    connect(&trial);
    if (!is_of_a_piece(&trial))
        sql_check(&trial, SQLITE_CORRUPT);
    sql_disconnect(&trial);
    return trial.failure.kind;
}

/* Format 1 has no stamp, and a copy made during play looks just like the file of a killed game. It
 * shows only in being whole by itself, and no longer so with the log. */
static bool log_spoils(const Path *file)
{
    return file_state(file).uses_wal && has_companion(file, "-wal") &&
           fault_when_read(file, connect_with_companions) == FAILURE_DAMAGED &&
           fault_when_read(file, connect_alone) == FAILURE_NONE;
}

static bool has_stale_companion(const Path *file)
{
    return file_has_stale_companion(file) || log_spoils(file);
}

void reading_connect(Save *save)
{
    if (!sql_is_ok(save))
        return;
    if (has_stale_companion(&save->file))
        connect_alone(save);
    else
        connect_with_companions(save);
}

void reading_remove_stale_companions(const Path *file)
{
    if (has_stale_companion(file))
        folder_remove_companions(file);
}
