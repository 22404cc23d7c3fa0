/* Saved state as "key=value" words. One function lists a state's fields, and is run to write them
 * or to read them. Reading passes over keys that it does not know and takes a missing one as zero,
 * so a later release can add fields. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char text[16384];
} FieldsText;

typedef struct {
    const char *source;      /* if reading */
    FieldsText *destination; /* if writing; it begins empty */
    bool is_invalid;         /* a value that was read is invalid for its field */
} Fields;

typedef struct {
    char text[48];
} FieldKey;

__attribute__((format(printf, 1, 2))) FieldKey field_key(const char *format, ...);

/* Each returns the field's value: `value` when writing, or the saved one when reading. Values are
 * never negative. */
int64_t field_number(Fields *fields, const char *key, int64_t value, int64_t most);
bool field_flag(Fields *fields, const char *key, bool value);

/* The same for a list, whose length it returns. */
uint8_t field_list(Fields *fields, const char *key, uint16_t *values, uint8_t length,
                   uint8_t longest);
