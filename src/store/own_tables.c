#include "store/own_tables.h"

#include "store/transaction.h"

#include <stdio.h>
#include <string.h>

bool own_table_name(const char *typed, TableName *name, Failure *failure)
{
    if (!table_name_normalize(typed, name, failure) || !table_name_check_visible(name, failure))
        return false;
    const BjNamedRules *builtin = bj_builtin_table_named(table_name_key(name).text);
    return !builtin || failure_set(failure, FAILURE_USAGE,
                                   N_("\"%s\" is the name of a built-in table. Choose another."),
                                   builtin->name);
}

bool own_tables_list(Save *save, OwnTables *list, Failure *failure)
{
    transaction_begin(save, ACCESS_READ);
    sqlite3_stmt *row = sql_query(save, "SELECT name, rules FROM own_tables ORDER BY key", NULL);
    for (list->count = 0; list->count < OWN_TABLES_MAX && sql_next(save, row); list->count++)
        list->tables[list->count] = sql_column_table(save, row, 0);
    return transaction_end(save, failure);
}

static bool refuse_unknown(Save *save, const TableName *name, Failure *failure)
{
    OwnTables own = {0};
    if (!table_name_check_visible(name, failure))
        return false;
    if (save && !own_tables_list(save, &own, failure))
        return false;
    char names[sizeof failure->text / 2] = "";
    for (size_t i = 0; i < BJ_STANDARD_TABLES + own.count; i++) {
        const char *next = i < BJ_STANDARD_TABLES ? bj_standard_table(i)->name
                                                  : own.tables[i - BJ_STANDARD_TABLES].name.text;
        const size_t used = strlen(names);
        const bool fits = used + sizeof(TableName) + sizeof ", , and more" < sizeof names;
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "",
                 fits ? next : "and more");
        if (!fits)
            break;
    }
    return failure_set(failure, FAILURE_USAGE, "There is no table \"%s\". The tables are: %s.",
                       name->text, names);
}

static bool find_builtin(const char *name, NamedTable *table)
{
    const BjNamedRules *builtin = bj_builtin_table_named(name);
    if (builtin) {
        snprintf(table->name.text, sizeof table->name.text, "%s", builtin->name);
        table->rules = builtin->rules;
    }
    return builtin != NULL;
}

/* False only if the save cannot be read. */
static bool find_own(Save *save, const TableName *name, NamedTable *table, bool *found,
                     Failure *failure)
{
    const TableKey key = table_name_key(name);
    transaction_begin(save, ACCESS_READ);
    sqlite3_stmt *row =
        sql_query(save, "SELECT name, rules FROM own_tables WHERE key = ?", VALUES(TEXT(key.text)));
    *found = sql_next(save, row);
    if (*found)
        *table = sql_column_table(save, row, 0);
    return transaction_end(save, failure);
}

bool own_tables_find(Save *save, const char *name, NamedTable *table, Failure *failure)
{
    TableName normal;
    bool is_own = false;
    return table_name_normalize(name, &normal, failure) &&
           (!save || find_own(save, &normal, table, &is_own, failure)) &&
           (is_own || find_builtin(table_name_key(&normal).text, table) ||
            refuse_unknown(save, &normal, failure));
}

bool own_tables_find_in(const char *folder, const char *name, NamedTable *table, Failure *failure)
{
    if (!folder || table_name_is_reserved(name))
        return own_tables_find(NULL, name, table, failure);
    Save *save = save_open_to_read(folder, SLOT_FREE, failure);
    const bool found = save && own_tables_find(save, name, table, failure);
    save_close(save);
    /* The built-in tables are available even if the save cannot be read. */
    return found || own_tables_find(NULL, name, table, NULL);
}

bool own_tables_has(Save *save, const char *name)
{
    TableName normal;
    NamedTable table;
    bool found = false;
    return table_name_normalize(name, &normal, NULL) &&
           find_own(save, &normal, &table, &found, NULL) && found;
}

bool own_tables_put(Save *save, const char *name, const BjRules *rules, Failure *failure)
{
    TableName normal;
    BjMessage why;
    if (!(own_tables_has(save, name) ? table_name_normalize : own_table_name)(name, &normal,
                                                                              failure))
        return false;
    if (!bj_rules_check(rules, &why))
        return fail_with(failure, FAILURE_USAGE, phrase_of_message(&why));
    const TableKey key = table_name_key(&normal);
    const BjRulesText text = bj_rules_text(rules);

    transaction_begin(save, ACCESS_WRITE);
    const bool has_room = sql_integer(save, "SELECT count(*) FROM own_tables WHERE key != ?",
                                      VALUES(TEXT(key.text)), 0) < OWN_TABLES_MAX;
    if (has_room)
        sql_run(save, "REPLACE INTO own_tables VALUES (?, ?, ?)",
                VALUES(TEXT(key.text), TEXT(normal.text), TEXT(text.text)));
    return transaction_end(save, failure) &&
           (has_room || failure_set(failure, FAILURE_USAGE,
                                    N_("You have %d tables, which is the limit. Delete one first."),
                                    OWN_TABLES_MAX));
}

bool own_tables_delete(Save *save, const char *name, Failure *failure)
{
    NamedTable table;
    if (!own_tables_find(save, name, &table, failure))
        return false;
    if (!own_tables_has(save, name))
        return failure_set(failure, FAILURE_USAGE, N_("\"%s\" is built in, and cannot be deleted."),
                           table.name.text);
    const TableKey key = table_name_key(&table.name);
    transaction_begin(save, ACCESS_WRITE);
    sql_run(save, "DELETE FROM own_tables WHERE key = ?", VALUES(TEXT(key.text)));
    return transaction_end(save, failure);
}
