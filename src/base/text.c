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
    WIDE_FIRST = 0xFF01, /* the full-width forms of '!' to '~' */
    WIDE_LAST = 0xFF5E,
    MINUS_SIGN = 0x2212,
    LONG_VOWEL_MARK = 0x30FC, /* what the minus key types in Japanese */
    RIGHT_QUOTE = 0x2019,     /* the Swiss thousands mark */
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

static size_t last_character(Span span, int32_t *character)
{
    size_t length = span.length > 0;
    while (length < span.length && length < 4 && (span.start[span.length - length] & 0xC0) == 0x80)
        length++;
    if (first_character(span_after(span, span.length - length), character) != length)
        *character = NOT_UTF8;
    return length;
}

static bool is_space(int32_t character)
{
    return (character >= '\t' && character <= '\r') || character == BYTE_ORDER_MARK ||
           character == ZERO_WIDTH_SPACE || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static bool is_currency(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_SC && character != CENT_SIGN &&
           character != WIDE_CENT_SIGN;
}

static bool take_first_if(Span *span, bool (*test)(int32_t))
{
    int32_t character = NOT_UTF8;
    const size_t length = first_character(*span, &character);
    *span = span_after(*span, test(character) ? length : 0);
    return test(character);
}

static bool take_last_if(Span *span, bool (*test)(int32_t))
{
    int32_t character = NOT_UTF8;
    const size_t length = last_character(*span, &character);
    span->length -= test(character) ? length : 0;
    return test(character);
}

Span span_trim(Span span)
{
    while (take_first_if(&span, is_space) || take_last_if(&span, is_space))
        continue;
    return span;
}

char span_take_ascii(Span *span)
{
    int32_t character = NOT_UTF8;
    *span = span_after(*span, first_character(*span, &character));
    if (character >= WIDE_FIRST && character <= WIDE_LAST)
        return (char)(character - WIDE_FIRST + '!');
    if (character >= 0 && character <= '~')
        return (char)character;
    if (character == MINUS_SIGN || character == LONG_VOWEL_MARK ||
        utf8proc_category(character) == UTF8PROC_CATEGORY_PD)
        return '-';
    if (character == RIGHT_QUOTE)
        return '\'';
    return is_space(character) ? ' ' : '\0';
}

Span span_take_character(Span *span)
{
    const char *start = span->start;
    int32_t last = 0, next = 0, state = 0;
    *span = span_after(*span, first_character(*span, &last));
    for (size_t length; (length = first_character(*span, &next)) > 0; last = next) {
        if (last == NOT_UTF8 || next == NOT_UTF8 ||
            utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        *span = span_after(*span, length);
    }
    return (Span){start, (size_t)(span->start - start)};
}

bool span_take_currency(Span *span)
{
    const bool is_taken = take_first_if(span, is_currency) || take_last_if(span, is_currency);
    *span = span_trim(*span);
    return is_taken;
}

bool span_is_utf8(Span span)
{
    int32_t character = 0;
    while (span.length > 0 && character != NOT_UTF8)
        span = span_after(span, first_character(span, &character));
    return character != NOT_UTF8;
}

bool span_has_digit(Span span)
{
    while (span.length > 0) {
        const char next = span_take_ascii(&span);
        if (next >= '0' && next <= '9')
            return true;
    }
    return false;
}

bool span_is_several_lines(Span span)
{
    const Span words = span_trim(span);
    return memchr(words.start, '\r', words.length) || memchr(words.start, '\n', words.length);
}

static bool take_gap(Span *span, const char *separators)
{
    if (span->length == 0 || span->start[0] == '\0' || !strchr(separators, span->start[0]))
        return take_first_if(span, is_space);
    *span = span_after(*span, 1);
    return true;
}

Span span_next_word(Span *rest, const char *separators)
{
    while (take_gap(rest, separators))
        continue;
    Span word = {rest->start, 0};
    for (; rest->length > 0 && !take_gap(&(Span){rest->start, rest->length}, separators);
         word.length++)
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

bool span_is_among(Span span, const char *names)
{
    char joined[32];
    size_t length = 0;
    while (span.length > 0) {
        if (take_gap(&span, "-_.#*()[]") || take_first_if(&span, is_currency))
            continue;
        if (length + 1 == sizeof joined || span.start[0] == '\0')
            return false;
        joined[length++] = span.start[0];
        span = span_after(span, 1);
    }
    joined[length] = '\0';
    for (Span rest = span_of(names); rest.length > 0;)
        if (span_is(span_cut(&rest, '|'), joined))
            return true;
    return false;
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

bool span_take_start(Span *span, const char *letters)
{
    const bool is_taken = span_take_prefix(span, letters);
    *span = span_trim(*span);
    return is_taken;
}

bool span_take_end(Span *span, const char *letters)
{
    const bool is_taken = span_take_suffix(span, letters);
    *span = span_trim(*span);
    return is_taken;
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

void text_erase_last(char *text)
{
    int32_t character = NOT_UTF8;
    const Span all = span_of(text);
    text[all.length - last_character(all, &character)] = '\0';
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(text + used, size - used, format, arguments) >= (int)(size - used))
        text_erase_last(text + used); /* it may be half a character */
    va_end(arguments);
}

void text_append_capitals(char *text, size_t size, Span more)
{
    while (more.length > 0) {
        int32_t character = NOT_UTF8;
        uint8_t bytes[5] = {0};
        more = span_after(more, first_character(more, &character));
        utf8proc_encode_char(utf8proc_toupper(character), bytes);
        text_append(text, size, "%s", (const char *)bytes);
    }
}
