/* The names of tables, in any script. */
#pragma once

#include "store/failure.h"

#include <blackjack/rules.h>

enum { TABLE_NAME_MAX_CHARACTERS = 40 };

/* UTF-8 in composed form, without control characters, with single spaces between its words. */
typedef struct {
    char text[4 * TABLE_NAME_MAX_CHARACTERS + 1];
} TableName;

typedef struct {
    TableName name;
    BjRules rules;
} NamedTable;

/* Equal for names that differ only in case, in width or by invisible characters. */
typedef struct {
    char text[33 * TABLE_NAME_MAX_CHARACTERS + 1]; /* U+FDFA unfolds into 33 bytes */
} TableKey;

/* Makes a name of what was typed, or says why it cannot be one. */
bool table_name_tidy(const char *typed, TableName *name, Failure *failure);

TableKey table_name_key(const TableName *name);

/* Refuses a name of which nothing can be seen. Format 1 allowed some, so a saved name may be one.
 */
bool table_name_check_visible(const TableName *name, Failure *failure);

/* Whether no table of the player's has this name in any format. The other built-in tables came
 * later, when a save might have taken their names. */
bool table_name_is_reserved(const char *name);
