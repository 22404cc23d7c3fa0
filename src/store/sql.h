/* Transactions and statements. The first error in a transaction makes the rest of it do nothing,
 * and is reported by sql_end, so the code in between checks for none. */
#pragma once

#include "store/own_tables.h"

#include <sqlite3.h>

struct Save {
    sqlite3 *db;
    Path file;
    bool logs_ahead;  /* we switched the file to a write-ahead log, and must switch it back */
    int log_pages;    /* the length of that log */
    bool is_damaged;  /* once it is known to be, nothing more is written */
    int error;        /* SQLite's code */
    int system_error; /* the errno behind it */
};

typedef enum {
    ACCESS_READ,
    ACCESS_WRITE,       /* on the disk when sql_end returns */
    ACCESS_WRITE_LAZILY /* whole or not at all, but a power cut may undo it */
} Access;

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

/* Switches to a write-ahead log: a write then waits for the disk once, and never for readers. */
void sql_log_ahead(Save *save);

void sql_begin(Save *save, Access access);

/* Commits; or, after an error, rolls back and says why. Outside a transaction it only reports. */
bool sql_end(Save *save, Failure *failure);

/* Notes an error, unless the code is SQLITE_OK. SQLITE_CORRUPT is for rows that make no sense. */
void sql_check(Save *save, int code);

/* Runs statements that have no parameters and are not worth keeping prepared. */
void sql_script(Save *save, const char *script);

/* `values` has one for each parameter, or is NULL for none. */
void sql_run(Save *save, const char *sql, const Value *values);
sqlite3_stmt *sql_query(Save *save, const char *sql, const Value *values);

/* Moves to the query's next row, if there is one. */
bool sql_next(Save *save, sqlite3_stmt *query);

/* The first column of the first row, or `fallback` if there is no row. */
int64_t sql_integer(Save *save, const char *sql, const Value *values, int64_t fallback);

/* Each reads a column of the present row, and notes damage if it does not fit. */
size_t sql_column_bytes(Save *save, sqlite3_stmt *row, int column, void *bytes, size_t room);
void sql_column_text(Save *save, sqlite3_stmt *row, int column, char *text, size_t room);

/* The same for two columns: a name, then rules. */
NamedTable sql_column_table(Save *save, sqlite3_stmt *row, int column);
