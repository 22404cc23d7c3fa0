/* Reading and writing words, without regard to the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

/* A short excerpt of someone's input, safe to put in a message. */
typedef struct {
    char text[64];
} Excerpt;

/* NULL is the empty span. */
Span span_of(const char *text);
Span span_after(Span span, size_t skipped);

/* No-break spaces and the byte-order mark count as white space: they arrive unseen with pasted
 * text. */
Span span_trim(Span span);

/* Takes the next character, and returns the ASCII one that it stands for: a full-width form is its
 * plain one, any dash is '-' and any space ' '. 0 for other characters, and at the end. */
char span_take_ascii(Span *span);

/* Takes the next character as a reader sees it, with any accents that follow it. */
Span span_take_character(Span *span);

/* Takes a currency sign, other than that of cents, off one end, with the space beside it. */
bool span_take_currency(Span *span);

bool span_is_utf8(Span span);
bool span_has_digit(Span span);

/* Whether a line break lies between two of its words. */
bool span_is_several_lines(Span span);

/* Takes the next word off `rest`. Words end at white space or at any of `separators`. */
Span span_next_word(Span *rest, const char *separators);

/* Ignores ASCII case. */
bool span_is(Span span, const char *word);

/* Whether it is one of the names, which are separated by '|' and written in lower case. Spaces,
 * currency signs, brackets and such marks as - _ . # * within it are ignored. */
bool span_is_among(Span span, const char *names);

/* Takes `prefix` or `suffix` off the span if it is there, in either ASCII case. */
bool span_take_prefix(Span *span, const char *prefix);
bool span_take_suffix(Span *span, const char *suffix);

/* The same, but the space beside the letters goes too. */
bool span_take_start(Span *span, const char *letters);
bool span_take_end(Span *span, const char *letters);

/* Splits `rest` at its first `mark`, and returns what comes before; all of it, if there is none. */
Span span_cut(Span *rest, char mark);
bool span_has(Span span, char mark);

Excerpt span_excerpt(Span span);

/* Removes the last character of a UTF-8 string, if it has one. */
void text_erase_last(char *text);

/* Adds to the string in `text`, as far as its `size` bytes allow. */
__attribute__((format(printf, 3, 4))) void text_append(char *text, size_t size, const char *format,
                                                       ...);

void text_append_capitals(char *text, size_t size, Span more);
