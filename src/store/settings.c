#include "store/settings.h"

#include "store/sql.h"

int64_t settings_get(Save *save, const char *key, int64_t fallback)
{
    const int64_t value =
        sql_integer(save, "SELECT value FROM settings WHERE key = ?", VALUES(TEXT(key)), fallback);
    sql_end(save, NULL);
    return value;
}

bool settings_put(Save *save, const Setting *settings, size_t count, Failure *failure)
{
    sql_begin(save, ACCESS_WRITE);
    for (size_t i = 0; i < count; i++)
        sql_run(save, "REPLACE INTO settings VALUES (?, ?)",
                VALUES(TEXT(settings[i].key), INTEGER(settings[i].value)));
    return sql_end(save, failure);
}
