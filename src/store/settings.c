#include "store/settings.h"

#include "store/transaction.h"

int64_t settings_get(Save *save, const char *key, int64_t fallback)
{
    transaction_begin(save, ACCESS_READ);
    const int64_t value =
        sql_integer(save, "SELECT value FROM settings WHERE key = ?", VALUES(TEXT(key)), fallback);
    transaction_end(save, NULL);
    return value;
}

bool settings_put(Save *save, const Setting *settings, size_t count, Failure *failure)
{
    transaction_begin(save, ACCESS_WRITE);
    for (size_t i = 0; i < count; i++)
        sql_run(save, "REPLACE INTO settings VALUES (?, ?)",
                VALUES(TEXT(settings[i].key), INTEGER(settings[i].value)));
    return transaction_end(save, failure);
}
