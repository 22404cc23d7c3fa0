/* The total of the buy-ins is kept as text, since it may have a million digits. */
#include "store/totals.h"

#include "store/sql.h"

#include <stdlib.h>
#include <string.h>

char *buy_ins_read(Save *save, Scope scope)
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

/* NULL if either argument is NULL, or if memory is out. It adds digit by digit, because converting
 * a million digits to binary and back would stall the window. */
static char *sum_of(const char *first, const char *second)
{
    if (!first || !second)
        return NULL;
    size_t first_left = strlen(first);
    size_t second_left = strlen(second);
    const size_t length = (first_left > second_left ? first_left : second_left) + 1;
    char *sum = calloc(length + 1, 1);
    if (!sum)
        return NULL;
    int carry = 0;
    for (size_t place = length; place-- > 0; carry /= 10) {
        carry += first_left ? first[--first_left] - '0' : 0;
        carry += second_left ? second[--second_left] - '0' : 0;
        sum[place] = (char)('0' + carry % 10);
    }
    return sum[0] == '0' ? memmove(sum, sum + 1, length) : sum;
}

void buy_ins_add(Save *save, const char *typed)
{
    char *digits = bj_number_digits(typed, NULL);
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        char *before = buy_ins_read(save, scope);
        char *after = sum_of(before, digits);
        sql_check(save, after ? SQLITE_OK : SQLITE_NOMEM);
        sql_run(save, "REPLACE INTO bought VALUES (?, ?)", VALUES(INTEGER(scope), TEXT(after)));
        free(after);
        free(before);
    }
    free(digits);
}

void buy_ins_clear(Save *save, Scope scope)
{
    sql_run(save, "DELETE FROM bought WHERE scope = ?", VALUES(INTEGER(scope)));
}
