/* The names of tables, in any script. */
#pragma once

#include "store/failure.h"

enum { TABLE_NAME_MAX_CHARACTERS = 40 };

/* UTF-8 in composed form, without control characters, with single spaces between its words. */
typedef struct {
    char text[4 * TABLE_NAME_MAX_CHARACTERS + 1];
} TableName;

/* Equal for names that differ only in case, in width or by invisible characters. */
typedef struct {
    char text[33 * TABLE_NAME_MAX_CHARACTERS + 1]; /* U+FDFA unfolds into 33 bytes */
} TableKey;

/* Makes a name of what was typed, or says why it cannot be one. */
bool table_name_tidy(const char *typed, TableName *name, Failure *failure);

TableKey table_name_key(const TableName *name);
