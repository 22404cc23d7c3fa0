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

/* SQLite undoes an unfinished move before it reads, and fails if it may not write. A write-ahead
 * log needs only an index, which exclusive mode keeps in memory. That mode would need write access
 * for its lock, so locking is turned off: nothing writes to a save of format 1 any more. */
static void connect_with_companions(Save *save)
{
    if (!file_state(&save->file).uses_wal) {
        sql_connect(save, save->file.text, "mode=rw");
    } else if (has_companion(&save->file, "-wal")) {
        sql_connect(save, save->file.text, "mode=ro&vfs=unix-none");
        sql_script(save, "PRAGMA locking_mode = EXCLUSIVE");
    } else {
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
