#include "store/bought.h"

#include "store/sql.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

char *bought_read(Save *save, Scope scope)
{
    sqlite3_stmt *row =
        sql_query(save, "SELECT chips FROM bought WHERE scope = ?", VALUES(INTEGER(scope)));
    const char *digits = sql_next(save, row) ? (const char *)sqlite3_column_text(row, 0) : "0";
    if (!digits || !digits[0] || digits[strspn(digits, "0123456789")]) {
        sql_check(save, SQLITE_CORRUPT);
        return NULL;
    }
    char *copy = strdup(digits);
    sql_check(save, copy ? SQLITE_OK : SQLITE_NOMEM);
    return copy;
}

/* NULL if either is, or if memory is out. */
static char *sum_of(const char *digits, const char *more_digits)
{
    if (!digits || !more_digits)
        return NULL;
    mpz_t sum;
    mpz_t more;
    mpz_init_set_str(sum, digits, 10);
    mpz_init_set_str(more, more_digits, 10);
    mpz_add(sum, sum, more);
    char *text = malloc(mpz_sizeinbase(sum, 10) + 2);
    if (text)
        mpz_get_str(text, 10, sum);
    mpz_clears(sum, more, NULL);
    return text;
}

void bought_add(Save *save, const char *typed)
{
    char *digits = bj_number_digits(typed, NULL);
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        char *before = bought_read(save, scope);
        char *after = sum_of(before, digits);
        sql_check(save, after ? SQLITE_OK : SQLITE_NOMEM);
        sql_run(save, "REPLACE INTO bought VALUES (?, ?)", VALUES(INTEGER(scope), TEXT(after)));
        free(after);
        free(before);
    }
    free(digits);
}

void bought_clear(Save *save, Scope scope)
{
    sql_run(save, "DELETE FROM bought WHERE scope = ?", VALUES(INTEGER(scope)));
}
