/* The connection and its statements. The first error in a transaction makes the rest of it do
 * nothing, and is reported at its end, so the code in between checks for none. */
#pragma once

#include "store/file_state.h"
#include "store/lock.h"
#include "store/table_name.h"

#include <sqlite3.h>

typedef struct Save {
    sqlite3 *db;
    Path file;                /* the path, or a description of a temporary database */
    Lock *lock;               /* borrowed; NULL unless this is the file of a game in play */
    FileState state;          /* of the file, when it was last looked at */
    int64_t checksum;         /* of the contents, as they were opened or last written */
    int format;               /* of the file when it was opened */
    bool has_stale_companion; /* when it was opened */
    bool needs_full_check;    /* another program has touched the file */
    bool ignores_writes;      /* they succeed, and do nothing */
    int depth;                /* of nested transactions */
    Failure failure;          /* the first in the transaction */
    Failure trouble;          /* damaged or replaced: once it is, nothing more is written */
} Save;

typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

/* A statement's parameter. */
typedef struct {
    int type; /* SQLITE_INTEGER and so on */
    int64_t integer;
    double real;
    const void *bytes;
    size_t size;
} Value;

#define VALUES(...) ((const Value[]){__VA_ARGS__})
#define INTEGER(number) ((Value){.type = SQLITE_INTEGER, .integer = (number)})
#define REAL(number) ((Value){.type = SQLITE_FLOAT, .real = (number)})
#define TEXT(text) ((Value){.type = SQLITE_TEXT, .bytes = (text)})
#define BLOB(start, count) ((Value){.type = SQLITE_BLOB, .bytes = (start), .size = (count)})

/* Ends any earlier connection. The path "" is a temporary database. `parameters` are those of an
 * SQLite URI, such as "mode=rw". */
void sql_connect(Save *save, const char *path, const char *parameters);
void sql_disconnect(Save *save);

static inline bool sql_is_ok(const Save *save)
{
    return save->failure.kind == FAILURE_NONE;
}

/* Notes an error, unless the code is SQLITE_OK. SQLITE_CORRUPT is for rows that make no sense. */
void sql_check(Save *save, int code);

/* Whether another program has written to the file in play during this write transaction. A program
 * such as cp takes no lock. */
bool sql_file_was_overwritten(const Save *save);

/* Runs statements that have no parameters and are not worth keeping prepared. */
void sql_script(Save *save, const char *script);

/* `values` has one for each parameter, or is NULL for none. */
void sql_run(Save *save, const char *sql, const Value *values);
sqlite3_stmt *sql_query(Save *save, const char *sql, const Value *values);

/* Moves to the query's next row, if there is one. */
bool sql_next(Save *save, sqlite3_stmt *query);

/* The first column of the first row, or `fallback` if there is no row. */
int64_t sql_integer(Save *save, const char *sql, const Value *values, int64_t fallback);

/* A query left between rows would hold its lock. */
void sql_end_queries(Save *save);

/* Each reads a column of the present row, and notes damage if it does not fit. */
size_t sql_column_bytes(Save *save, sqlite3_stmt *row, int column, void *bytes, size_t room);
void sql_column_text(Save *save, sqlite3_stmt *row, int column, char *text, size_t room);

/* The same for two columns: a name, then rules. */
NamedTable sql_column_table(Save *save, sqlite3_stmt *row, int column);
