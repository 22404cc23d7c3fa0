#include "store/sql.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <utf8proc.h>

void sql_check(Save *save, int code)
{
    if (save->error != SQLITE_OK || code == SQLITE_OK)
        return;
    save->error = code;
    save->system_error = sqlite3_system_errno(save->db);
}

void sql_script(Save *save, const char *script)
{
    if (save->error == SQLITE_OK)
        sql_check(save, sqlite3_exec(save->db, script, NULL, NULL, NULL));
}

/* Each statement is prepared once, and found again in SQLite's own list of them. */
static sqlite3_stmt *prepared(Save *save, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    while ((statement = sqlite3_next_stmt(save->db, statement)))
        if (strcmp(sqlite3_sql(statement), sql) == 0)
            return statement;
    sql_check(save, sqlite3_prepare_v2(save->db, sql, -1, &statement, NULL));
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int place, const Value *value)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the cast is in SQLite's macro */
    const sqlite3_destructor_type copy = SQLITE_TRANSIENT;
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, place, value->integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, place, value->real);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, place, value->bytes, -1, copy);
    default:
        return sqlite3_bind_blob64(statement, place, value->bytes, value->size, copy);
    }
}

sqlite3_stmt *sql_query(Save *save, const char *sql, const Value *values)
{
    sqlite3_stmt *query = save->error == SQLITE_OK ? prepared(save, sql) : NULL;
    if (!query)
        return NULL;
    sqlite3_reset(query);
    assert(values || sqlite3_bind_parameter_count(query) == 0);
    for (int i = 0; values && i < sqlite3_bind_parameter_count(query); i++)
        sql_check(save, bind_value(query, i + 1, &values[i]));
    return query;
}

bool sql_next(Save *save, sqlite3_stmt *query)
{
    const int code = save->error == SQLITE_OK ? sqlite3_step(query) : SQLITE_DONE;
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        sql_check(save, code);
    return code == SQLITE_ROW;
}

void sql_run(Save *save, const char *sql, const Value *values)
{
    sql_next(save, sql_query(save, sql, values));
}

int64_t sql_integer(Save *save, const char *sql, const Value *values, int64_t fallback)
{
    sqlite3_stmt *query = sql_query(save, sql, values);
    return sql_next(save, query) ? sqlite3_column_int64(query, 0) : fallback;
}

size_t sql_column_bytes(Save *save, sqlite3_stmt *row, int column, void *bytes, size_t room)
{
    const void *source = sqlite3_column_blob(row, column);
    const size_t size = (size_t)sqlite3_column_bytes(row, column);
    if (size > room) {
        sql_check(save, SQLITE_CORRUPT);
        return 0;
    }
    if (size > 0)
        memcpy(bytes, source, size);
    return size;
}

void sql_column_text(Save *save, sqlite3_stmt *row, int column, char *text, size_t room)
{
    text[sql_column_bytes(save, row, column, text, room - 1)] = '\0';
    const bool is_utf8 =
        utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
    if (!is_utf8)
        sql_check(save, SQLITE_CORRUPT);
}

NamedTable sql_column_table(Save *save, sqlite3_stmt *row, int column)
{
    NamedTable table = {0};
    BjRulesText rules;
    sql_column_text(save, row, column, table.name.text, sizeof table.name.text);
    sql_column_text(save, row, column + 1, rules.text, sizeof rules.text);
    if (!bj_rules_parse(rules.text, &table.rules, NULL))
        sql_check(save, SQLITE_CORRUPT);
    return table;
}

static int note_log_length(void *save, sqlite3 *db, const char *name, int pages)
{
    (void)db;
    (void)name;
    ((Save *)save)->log_pages = pages;
    return SQLITE_OK;
}

void sql_log_ahead(Save *save)
{
    sql_script(save, "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 1048576");
    save->logs_ahead = save->error == SQLITE_OK;
    sqlite3_wal_hook(save->db, note_log_length, save);
}

/* Emptying the log waits for the disk, so it is left to a write that must wait anyway: lazy ones
 * come in mid-animation. A short log is soon being overwritten, which is quicker than growing. */
static void empty_long_log(Save *save, Access access)
{
    enum { USUAL_PAGES = 128, MOST_PAGES = 1024 };
    if (save->error == SQLITE_OK &&
        save->log_pages >= (access == ACCESS_WRITE ? USUAL_PAGES : MOST_PAGES))
        sqlite3_wal_checkpoint(save->db, NULL);
}

void sql_begin(Save *save, Access access)
{
    if (access == ACCESS_READ) {
        sql_run(save, "BEGIN", NULL);
        return;
    }
    if (save->is_damaged)
        sql_check(save, SQLITE_CORRUPT);
    sql_script(save, access == ACCESS_WRITE ? "PRAGMA synchronous = FULL"
                                            : "PRAGMA synchronous = NORMAL");
    empty_long_log(save, access);
    sql_run(save, "BEGIN IMMEDIATE", NULL);
}

static const char *disk_trouble(const Save *save)
{
    const bool is_from_system = save->error == SQLITE_IOERR || save->error == SQLITE_CANTOPEN;
    if (is_from_system && save->system_error != 0 && save->system_error != ENOENT)
        return strerror(save->system_error);
    if (save->error == SQLITE_READONLY || save->error == SQLITE_CANTOPEN)
        return "The file or its folder is read-only";
    return save->error == SQLITE_FULL ? "The disk is full" : sqlite3_errstr(save->error);
}

static bool explain(Save *save, Failure *failure)
{
    switch (save->error) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: /* a table or a column is missing */
        save->is_damaged = true;
        return failure_set(failure, FAILURE_DAMAGED,
                           "%s is damaged, or is not a saved game. It has been left as it is. Put "
                           "a backup in its place, or move it away to start afresh.",
                           save->file.text);
    case SQLITE_BUSY:
        return failure_set(failure, FAILURE_LOCKED,
                           "Another program is holding %s. Close it and try again.",
                           save->file.text);
    default:
        return failure_set(failure, FAILURE_DISK,
                           "Cannot write or read %s: %s. Make room on the disk or allow access to "
                           "the file and its folder, and try again.",
                           save->file.text, disk_trouble(save));
    }
}

static bool in_transaction(const Save *save)
{
    return save->db && !sqlite3_get_autocommit(save->db);
}

bool sql_end(Save *save, Failure *failure)
{
    /* A query left between rows would hold its lock. */
    sqlite3_stmt *statement = NULL;
    while (save->db && (statement = sqlite3_next_stmt(save->db, statement)))
        sqlite3_reset(statement);
    if (in_transaction(save))
        sql_run(save, "COMMIT", NULL);
    if (save->error == SQLITE_OK)
        return true;
    explain(save, failure);
    if (in_transaction(save))
        sqlite3_exec(save->db, "ROLLBACK", NULL, NULL, NULL);
    save->error = SQLITE_OK;
    return false;
}
