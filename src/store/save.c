/* Opens, creates and closes the database. docs/saves.md describes it. */
#include "store/sql.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define APPLICATION_ID 1112158769 /* "BJ21" */
#define FORMAT_VERSION 1
#define PAGE_BYTES 4096

#define QUOTED(number) #number
#define PRAGMA(name, number) "PRAGMA " name " = " QUOTED(number) ";"

enum { PATIENCE_MILLISECONDS = 5000 };

static const char HEADER[] = PRAGMA("page_size", PAGE_BYTES)
    PRAGMA("application_id", APPLICATION_ID) PRAGMA("user_version", FORMAT_VERSION);

static const char TABLES[] =
    "CREATE TABLE game (id INTEGER PRIMARY KEY, table_name TEXT, last_bet INTEGER, coach BLOB,"
    " checksum INTEGER, snapshot BLOB);"
    "CREATE TABLE rounds (number INTEGER PRIMARY KEY, time INTEGER, played_table INTEGER,"
    " bet INTEGER, cards BLOB, moves BLOB, net INTEGER, coach BLOB, mistakes INTEGER, cost REAL);"
    "CREATE TABLE played_tables (id INTEGER PRIMARY KEY, name TEXT, rules TEXT,"
    " UNIQUE (name, rules));"
    "CREATE TABLE totals (scope INTEGER, name TEXT, value, PRIMARY KEY (scope, name))"
    " WITHOUT ROWID;"
    "CREATE TABLE bought (scope INTEGER PRIMARY KEY, chips TEXT);"
    "CREATE TABLE points (scope INTEGER, round INTEGER, net INTEGER, expected REAL, variance REAL,"
    " PRIMARY KEY (scope, round)) WITHOUT ROWID;"
    "CREATE TABLE own_tables (key TEXT PRIMARY KEY, name TEXT, rules TEXT) WITHOUT ROWID;"
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;"
    "CREATE TABLE drills (section INTEGER, chart_row INTEGER, up INTEGER, tries INTEGER,"
    " right_answers INTEGER, streak INTEGER, PRIMARY KEY (section, chart_row, up)) WITHOUT ROWID;";

/* The database is at `path`, where "" is a temporary one; messages speak of `file`. */
static Save *connect_to(const char *path, int flags, const Path *file, Failure *failure)
{
    Save *save = calloc(1, sizeof *save);
    if (!save) {
        failure_out_of_memory(failure);
        return NULL;
    }
    save->file = *file;
    /* For a file that it may not write, SQLite settles for reading. */
    const int opened = sqlite3_open_v2(path, &save->db, SQLITE_OPEN_READWRITE | flags, NULL);
    sql_check(save, opened);
    if (opened == SQLITE_OK) {
        sqlite3_busy_timeout(save->db, PATIENCE_MILLISECONDS);
        /* Otherwise merely closing a damaged or newer file could write to it. */
        sqlite3_db_config(save->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return save;
}

static Save *close_if_failed(Save *save, Failure *failure)
{
    if (sql_end(save, failure))
        return save;
    save_close(save);
    return NULL;
}

/* SQLite's usual 2 MB would fill as history grows, though a move touches only a few pages. */
static void limit_cache(Save *save)
{
    sql_script(save, "PRAGMA cache_size = 64");
}

static Save *create(const char *path, const Path *file, Failure *failure)
{
    Save *save = connect_to(path, SQLITE_OPEN_CREATE, file, failure);
    if (!save)
        return NULL;
    sql_script(save, "BEGIN");
    sql_script(save, HEADER);
    sql_script(save, TABLES);
    limit_cache(save);
    return close_if_failed(save, failure);
}

static Save *create_temporary(Failure *failure)
{
    return create("", &(Path){"the temporary file of this unsaved game"}, failure);
}

static off_t file_size(const Path *file)
{
    struct stat status;
    return stat(file->text, &status) == 0 ? status.st_size : -1;
}

static bool is_missing(const Path *file)
{
    return file_size(file) < 0 && errno == ENOENT;
}

/* SQLite notices when whole pages are gone, but not part of the last. Beside a log, part of a page
 * is no damage: it is an interrupted copy of one that the log still holds. */
static bool ends_in_mid_page(Save *save)
{
    sqlite3_stmt *mode = sql_query(save, "PRAGMA journal_mode", NULL);
    return sql_next(save, mode) && strcmp((const char *)sqlite3_column_text(mode, 0), "wal") != 0 &&
           file_size(&save->file) % PAGE_BYTES != 0;
}

static bool check_format(Save *save, Failure *failure)
{
    /* SQLite would take an empty file for a new database, and delete the log beside it. */
    const off_t size = file_size(&save->file);
    if (size >= 0 && size < PAGE_BYTES)
        sql_check(save, SQLITE_CORRUPT);
    sql_begin(save, ACCESS_READ);
    const bool is_ours = sql_integer(save, "PRAGMA application_id", NULL, 0) == APPLICATION_ID;
    const int64_t version = sql_integer(save, "PRAGMA user_version", NULL, 0);
    if (is_ours && version > FORMAT_VERSION)
        return failure_set(failure, FAILURE_NEWER,
                           "%s was saved by a newer release of Blackjack (format %" PRId64
                           "; this one reads %d). It has been left as it is. Upgrade Blackjack, or "
                           "move the file away to start afresh.",
                           save->file.text, version, FORMAT_VERSION);
    if (!is_ours || version != FORMAT_VERSION || ends_in_mid_page(save))
        sql_check(save, SQLITE_CORRUPT);
    limit_cache(save);
    return sql_end(save, failure);
}

static Save *open_existing(const Path *file, Failure *failure)
{
    Save *save = connect_to(file->text, 0, file, failure);
    if (save && check_format(save, failure))
        return save;
    save_close(save);
    return NULL;
}

Save *save_open_to_read(const char *folder, Failure *failure)
{
    const Path file = folder_save_file(folder);
    Save *save = is_missing(&file) ? create_temporary(failure) : open_existing(&file, failure);
    if (!save)
        return NULL;
    sql_script(save, "PRAGMA query_only = ON");
    return close_if_failed(save, failure);
}

static bool create_file(const char *folder, const Path *file, Failure *failure)
{
    Save *draft = create(folder_clear_draft(folder).text, file, failure);
    const bool drafted = draft != NULL;
    save_close(draft);
    if (drafted && folder_adopt_draft(folder, failure))
        return true;
    folder_clear_draft(folder);
    return false;
}

Save *save_open_to_write(const char *folder, Failure *failure)
{
    if (!folder)
        return create_temporary(failure);
    const Path file = folder_save_file(folder);
    if (is_missing(&file) && !create_file(folder, &file, failure))
        return NULL;
    Save *save = open_existing(&file, failure);
    if (!save)
        return NULL;
    sql_log_ahead(save);
    return close_if_failed(save, failure);
}

bool save_keep_copy(Save *save, const char *folder, Path *kept, Failure *failure)
{
    const Path draft = folder_clear_draft(folder);
    sql_run(save, "VACUUM INTO ?", VALUES(TEXT(draft.text)));
    if (sql_end(save, failure) && folder_keep_draft(folder, kept, failure))
        return true;
    folder_clear_draft(folder);
    return false;
}

void save_shrink(Save *save)
{
    sqlite3_exec(save->db, "VACUUM", NULL, NULL, NULL);
}

/* A save at rest is one plain file, which can be copied, or read where nothing may be written. If a
 * reader is in the way the log stays, and does no harm. */
static void fold_in_log(Save *save)
{
    sqlite3_busy_timeout(save->db, 0);
    sqlite3_exec(save->db,
                 "PRAGMA synchronous = FULL; PRAGMA wal_checkpoint; PRAGMA journal_mode = DELETE",
                 NULL, NULL, NULL);
}

void save_close(Save *save)
{
    if (!save)
        return;
    sqlite3_stmt *statement = NULL;
    while (save->db && (statement = sqlite3_next_stmt(save->db, NULL)))
        sqlite3_finalize(statement);
    if (save->logs_ahead && !save->is_damaged)
        fold_in_log(save);
    sqlite3_close(save->db);
    free(save);
}
