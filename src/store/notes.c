#include "store/notes.h"

#include "store/checksum.h"
#include "store/transaction.h"

#include <string.h>

static uint32_t checksum_of(const char *key, const void *bytes, size_t size)
{
    return checksum_add(checksum_add(CHECKSUM_OF_NOTHING, key, strlen(key) + 1), bytes, size);
}

/* The query's columns are key, checksum and value. */
static void read_rows(Save *save, sqlite3_stmt *row, NoteReader *read, void *context)
{
    while (sql_next(save, row)) {
        const char *key = (const char *)sqlite3_column_text(row, 0);
        const void *bytes = sqlite3_column_text(row, 2);
        const size_t size = (size_t)sqlite3_column_bytes(row, 2);
        if (!key || !bytes || checksum_of(key, bytes, size) != sqlite3_column_int64(row, 1) ||
            !read(context, key, bytes, size))
            sql_check(save, SQLITE_CORRUPT);
    }
}

bool notes_each(Save *save, const char *prefix, NoteReader *read, void *context, Failure *failure)
{
    transaction_begin(save, ACCESS_READ);
    read_rows(save,
              sql_query(save,
                        "SELECT key, checksum, value FROM notes"
                        " WHERE key BETWEEN ?1 AND ?1 || char(0x10FFFF) ORDER BY key",
                        VALUES(TEXT(prefix))),
              read, context);
    return transaction_end(save, failure);
}

typedef struct {
    char *bytes;
    size_t room, size;
} Copy;

static bool copy_note(void *context, const char *key, const void *bytes, size_t size)
{
    (void)key;
    Copy *copy = context;
    if (size > copy->room)
        return false;
    memcpy(copy->bytes, bytes, size);
    copy->size = size;
    return true;
}

bool notes_get(Save *save, const char *key, void *bytes, size_t room, size_t *size,
               Failure *failure)
{
    Copy copy = {bytes, room, 0};
    transaction_begin(save, ACCESS_READ);
    read_rows(
        save,
        sql_query(save, "SELECT key, checksum, value FROM notes WHERE key = ?", VALUES(TEXT(key))),
        copy_note, &copy);
    if (copy.size < room)
        copy.bytes[copy.size] = '\0';
    *size = copy.size;
    return transaction_end(save, failure);
}

bool notes_put(Save *save, const char *key, const void *bytes, size_t size, Failure *failure)
{
    transaction_begin(save, ACCESS_WRITE);
    if (size == 0)
        sql_run(save, "DELETE FROM notes WHERE key = ?", VALUES(TEXT(key)));
    else
        sql_run(save, "REPLACE INTO notes VALUES (?, ?, ?)",
                VALUES(TEXT(key), INTEGER(checksum_of(key, bytes, size)), BLOB(bytes, size)));
    return transaction_end(save, failure);
}
