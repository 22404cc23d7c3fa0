#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_SPACE = 0x200B,
    CENT_SIGN = 0xA2,
    WIDE_CENT_SIGN = 0xFFE0,
    NOT_UTF8 = -1
};

/* Returns the first character's length in bytes; a stray byte is one NOT_UTF8 character. */
static size_t first_character(Span span, int32_t *character)
{
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)span.start, (utf8proc_ssize_t)span.length, character);
    return length < 0 ? 1 : (size_t)length;
}

Span span_of(const char *text)
{
    return text ? (Span){text, strlen(text)} : (Span){"", 0};
}

Span span_after(Span span, size_t skipped)
{
    return (Span){span.start + skipped, span.length - skipped};
}

size_t span_space_length(Span span)
{
    int32_t character = NOT_UTF8;
    const size_t length = first_character(span, &character);
    const bool is_space = (character >= '\t' && character <= '\r') ||
                          character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE ||
                          utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
    return is_space ? length : 0;
}

size_t span_currency_length(Span span)
{
    int32_t character = NOT_UTF8;
    const size_t length = first_character(span, &character);
    const bool is_cents = character == CENT_SIGN || character == WIDE_CENT_SIGN;
    return utf8proc_category(character) == UTF8PROC_CATEGORY_SC && !is_cents ? length : 0;
}

Span span_trim(Span span)
{
    Span trimmed = span_next_word(&span, "");
    for (Span word = trimmed; word.length > 0; word = span_next_word(&span, ""))
        trimmed.length = (size_t)(word.start - trimmed.start) + word.length;
    return trimmed;
}

bool span_is_several_lines(Span span)
{
    const Span words = span_trim(span);
    return memchr(words.start, '\r', words.length) || memchr(words.start, '\n', words.length);
}

static size_t gap_length(Span span, const char *separators)
{
    if (span.length > 0 && span.start[0] != '\0' && strchr(separators, span.start[0]))
        return 1;
    return span_space_length(span);
}

Span span_next_word(Span *rest, const char *separators)
{
    for (size_t gap = gap_length(*rest, separators); gap > 0; gap = gap_length(*rest, separators))
        *rest = span_after(*rest, gap);
    Span word = {rest->start, 0};
    for (; rest->length > 0 && gap_length(*rest, separators) == 0; word.length++)
        *rest = span_after(*rest, 1);
    return word;
}

static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool span_is(Span span, const char *word)
{
    if (span.length != strlen(word))
        return false;
    for (size_t i = 0; i < span.length; i++)
        if (ascii_lower(span.start[i]) != ascii_lower(word[i]))
            return false;
    return true;
}

bool span_take_prefix(Span *span, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (span->length < length || !span_is((Span){span->start, length}, prefix))
        return false;
    *span = span_after(*span, length);
    return true;
}

bool span_take_suffix(Span *span, const char *suffix)
{
    const size_t length = strlen(suffix);
    if (span->length < length || !span_is(span_after(*span, span->length - length), suffix))
        return false;
    span->length -= length;
    return true;
}

Span span_cut(Span *rest, char mark)
{
    const char *found = memchr(rest->start, mark, rest->length);
    const Span before = {rest->start, found ? (size_t)(found - rest->start) : rest->length};
    *rest = span_after(*rest, before.length + (found != NULL));
    return before;
}

bool span_has(Span span, char mark)
{
    return memchr(span.start, mark, span.length) != NULL;
}

Excerpt span_excerpt(Span span)
{
    enum { MOST_BYTES = 40 };
    Excerpt excerpt = {{0}};
    size_t used = 0;
    while (span.length > 0 && used < MOST_BYTES) {
        int32_t character = NOT_UTF8;
        span = span_after(span, first_character(span, &character));
        if (character == NOT_UTF8 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC)
            character = '?';
        used += (size_t)utf8proc_encode_char(character, (uint8_t *)excerpt.text + used);
    }
    if (span.length > 0)
        memcpy(excerpt.text + used, "...", sizeof "...");
    return excerpt;
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

bool refuse(BjMessage *why, const char *format, ...)
{
    if (why) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(why->text, sizeof why->text, format, arguments);
        va_end(arguments);
    }
    return false;
}
