#include "career/fields.h"

#include "base/text.h"

#include <blackjack/chips.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char SPACES[] = " \n";

FieldKey field_key(const char *format, ...)
{
    FieldKey key;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key.text, sizeof key.text, format, arguments);
    va_end(arguments);
    return key;
}

static Span find_value(const Fields *fields, const char *key)
{
    const size_t length = strlen(key);
    for (const char *at = strstr(fields->source, key); at; at = strstr(at + 1, key))
        if (at[length] == '=' && (at == fields->source || strchr(SPACES, at[-1])))
            return (Span){at + length + 1, strcspn(at + length + 1, SPACES)};
    return span_of(NULL);
}

static uint64_t read_number(Fields *fields, Span digits, uint64_t most)
{
    uint64_t number = 0;
    if (bj_number_parse(span_excerpt(digits).text, 0, most, &number, NULL))
        return number;
    fields->is_invalid = true;
    return 0;
}

int64_t field_number(Fields *fields, const char *key, int64_t value, int64_t most)
{
    if (fields->source) {
        const Span found = find_value(fields, key);
        return found.length ? (int64_t)read_number(fields, found, (uint64_t)most) : 0;
    }
    FieldsText *out = fields->destination;
    if (value != 0)
        text_append(out->text, sizeof out->text, "%s=%" PRId64 "\n", key, value);
    return value;
}

bool field_flag(Fields *fields, const char *key, bool value)
{
    return field_number(fields, key, value, 1) != 0;
}

static uint8_t read_list(Fields *fields, Span rest, uint16_t *values, uint8_t longest)
{
    uint8_t length = 0;
    while (rest.length > 0 && length < longest)
        values[length++] = (uint16_t)read_number(fields, span_cut(&rest, ','), UINT16_MAX);
    fields->is_invalid |= rest.length > 0;
    return length;
}

uint8_t field_list(Fields *fields, const char *key, uint16_t *values, uint8_t length,
                   uint8_t longest)
{
    if (fields->source)
        return read_list(fields, find_value(fields, key), values, longest);
    FieldsText *out = fields->destination;
    if (length > 0)
        text_append(out->text, sizeof out->text, "%s=", key);
    for (uint8_t i = 0; i < length; i++)
        text_append(out->text, sizeof out->text, "%u%c", values[i], i + 1 < length ? ',' : '\n');
    return length;
}
