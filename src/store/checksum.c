#include "store/checksum.h"

#include <string.h>

/* The finalizer of SplitMix64. Hashes of rows are added together, and with FNV alone a change in
 * one row could often cancel the same change in another. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static uint64_t bits_of(sqlite3_value *value, int type)
{
    if (type == SQLITE_INTEGER)
        return (uint64_t)sqlite3_value_int64(value);
    if (type == SQLITE_FLOAT) {
        const double real = sqlite3_value_double(value);
        uint64_t bits = 0;
        memcpy(&bits, &real, sizeof bits);
        return bits;
    }
    const void *bytes = sqlite3_value_blob(value);
    return checksum_add(CHECKSUM_OF_NOTHING, bytes, (size_t)sqlite3_value_bytes(value));
}

static void hash(sqlite3_context *context, int count, sqlite3_value **values)
{
    uint64_t state = 0;
    for (int i = 0; i < count; i++) {
        const int type = sqlite3_value_type(values[i]);
        state = mix(mix(state + (uint64_t)type) + bits_of(values[i], type));
    }
    sqlite3_result_int64(context, (int64_t)(state >> 32) + INT32_MIN);
}

int checksum_define_hash(sqlite3 *db)
{
    return sqlite3_create_function(db, "hash", -1, SQLITE_UTF8, NULL, hash, NULL, NULL);
}
