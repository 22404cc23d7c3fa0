#include "analysis/counting/figures.h"

#include "base/count_of.h"
#include <blackjack/counting.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9, GREATEST_SCALE = 1000000000 };

typedef struct {
    int64_t above, below;
} Fraction;

bool span_take_start(Span *span, const char *letters)
{
    const bool is_taken = span_take_prefix(span, letters);
    if (is_taken)
        *span = span_trim(*span);
    return is_taken;
}

bool span_take_end(Span *span, const char *letters)
{
    const bool is_taken = span_take_suffix(span, letters);
    if (is_taken)
        *span = span_trim(*span);
    return is_taken;
}

bool span_is_among(Span span, const char *names)
{
    char joined[32];
    size_t length = 0;
    for (Span word; (word = span_next_word(&span, "-_.")).length > 0; length += word.length) {
        if (length + word.length >= sizeof joined || memchr(word.start, '\0', word.length))
            return false;
        memcpy(joined + length, word.start, word.length);
    }
    joined[length] = '\0';
    Span rest = span_of(names);
    for (Span name; (name = span_next_word(&rest, "|")).length > 0;)
        if (span_is(name, joined))
            return true;
    return false;
}

/* Word processors turn a hyphen into a minus sign or a dash, and ledgers use brackets. */
static bool take_minus(Span *text)
{
    static const char *const MINUSES[] = {"-", "\u2212", "\u2010", "\u2011", "\u2013", "\u2014"};
    for (size_t i = 0; i < COUNT_OF(MINUSES); i++)
        if (span_take_start(text, MINUSES[i]))
            return true;
    Span inside = *text;
    if (!span_take_start(&inside, "(") || !span_take_end(&inside, ")"))
        return false;
    *text = inside;
    return true;
}

/* Their value, over ten to the power of their number. */
static Fraction take_digits(Span *text)
{
    Fraction digits = {0, 1};
    for (int taken = 0; taken < MOST_DIGITS && text->length > 0; taken++) {
        if (text->start[0] < '0' || text->start[0] > '9')
            break;
        digits = (Fraction){10 * digits.above + (text->start[0] - '0'), 10 * digits.below};
        *text = span_after(*text, 1);
    }
    return digits;
}

/* As spreadsheets write one, with its sign: "E-05". False if it takes the unit out of bounds. */
static bool take_exponent(Span *text, int64_t *unit, int64_t *divisor)
{
    const bool is_up = span_take_prefix(text, "e+");
    if (!is_up && !span_take_prefix(text, "e-"))
        return true;
    const Fraction exponent = take_digits(text);
    int64_t *scaled = is_up ? unit : divisor;
    for (int64_t i = 0; i < exponent.above && *scaled <= GREATEST_SCALE; i++)
        *scaled *= 10;
    return exponent.below > 1 && *scaled <= GREATEST_SCALE;
}

bool figure_read(Span text, int64_t unit, int64_t *parts)
{
    text = span_trim(text);
    const bool negative = !span_take_start(&text, "+") && take_minus(&text);
    Fraction whole = take_digits(&text);
    Fraction rest = {0, 1};
    if (span_take_start(&text, ".") || span_take_start(&text, ",")) {
        rest = take_digits(&text);
    } else if (span_take_start(&text, "\u00BD")) {
        rest = (Fraction){1, 2};
    } else if (whole.below > 1 && span_take_start(&text, "/")) {
        rest = (Fraction){whole.above, take_digits(&text).above};
        whole.above = 0;
    }
    const bool has_digits = whole.below > 1 || rest.below > 1;
    int64_t divisor = 1;
    if (!take_exponent(&text, &unit, &divisor) || text.length > 0 || !has_digits ||
        rest.below == 0 || rest.above * unit % rest.below != 0)
        return false;
    const int64_t size = whole.above * unit + rest.above * unit / rest.below;
    if (size % divisor != 0)
        return false;
    *parts = (negative ? -size : size) / divisor;
    return true;
}

Figure figure_text(int64_t parts, int64_t unit)
{
    Figure figure = {{0}};
    const int64_t size = imaxabs(parts);
    int length = snprintf(figure.text, sizeof figure.text, "%s%" PRId64 "%s", parts < 0 ? "-" : "",
                          size / unit, size % unit ? "." : "");
    for (int64_t rest = size % unit; rest > 0; rest = rest * 10 % unit)
        figure.text[length++] = (char)('0' + rest * 10 / unit);
    return figure;
}

bool figure_read_count(Span text, int32_t *count, BjMessage *why)
{
    text = span_trim(text);
    if (text.length == 0)
        return refuse(why, "The count is missing. Give a whole number, such as 3 or -1.");
    int64_t number = 0;
    /* "1,000" is one with three decimals as well as a thousand. */
    const bool may_be_thousands =
        text.length > 4 && strchr(".,", text.start[text.length - 4]) != NULL;
    if (may_be_thousands || !figure_read(text, 1, &number))
        return refuse(why, "The count \"%s\" is not a whole number, such as 3 or -1.",
                      span_excerpt(text).text);
    if (imaxabs(number) > BJ_MAX_COUNT)
        return refuse(why, "The count %s is too far from 0. Counts run from -%d to %d.",
                      span_excerpt(text).text, BJ_MAX_COUNT, BJ_MAX_COUNT);
    *count = (int32_t)number;
    return true;
}
