/* Tables that the player has made and named. */
#pragma once

#include "store/save.h"
#include "store/table_name.h"

enum { OWN_TABLES_MAX = 100 };

typedef struct {
    size_t count;
    NamedTable tables[OWN_TABLES_MAX]; /* by name */
} OwnTables;

/* Normalizes a name as typed, or says why a new table of the player's cannot have it. */
bool own_table_name(const char *typed, TableName *name, Failure *failure);

bool own_tables_list(Save *save, OwnTables *list, Failure *failure);

/* Finds one of the player's tables or else a built-in one, whatever the case of the name. If there
 * is none, it is a FAILURE_USAGE that lists the names there are. The save may be NULL. */
bool own_tables_find(Save *save, const char *name, NamedTable *table, Failure *failure);

/* The same, in the folder's save of free play. The folder may be NULL. */
bool own_tables_find_in(const char *folder, const char *name, NamedTable *table, Failure *failure);

bool own_tables_has(Save *save, const char *name);

/* Replaces any table of that name. Neither call changes the game in play: see session_set_table. */
bool own_tables_put(Save *save, const char *name, const BjRules *rules, Failure *failure);
bool own_tables_delete(Save *save, const char *name, Failure *failure);
