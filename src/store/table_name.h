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

/* Normalizes what was typed, or says why it cannot be a name. */
bool table_name_normalize(const char *typed, TableName *name, Failure *failure);

TableKey table_name_key(const TableName *name);

/* Refuses a name with no visible character. A save from format 1 may still hold such a name. */
bool table_name_check_visible(const TableName *name, Failure *failure);

/* Whether this is one of the first three built-in tables, whose names no player's table can have.
 * The others were added later, so an old save may have a table with one of their names. */
bool table_name_is_reserved(const char *name);
