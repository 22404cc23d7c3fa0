#include <blackjack/chips.h>

#include "engine/words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

BjAmountText bj_amount_text(BjTenths amount)
{
    const uint64_t size = amount < 0 ? -(uint64_t)amount : (uint64_t)amount;
    const uint64_t tenths = size % BJ_TENTHS_PER_CHIP;
    const char fraction[] = {tenths ? '.' : '\0', (char)('0' + tenths), '\0'};
    BjAmountText result;
    snprintf(result.text, sizeof result.text, "%s%" PRIu64 "%s", amount < 0 ? "-" : "",
             size / BJ_TENTHS_PER_CHIP, fraction);
    return result;
}

static size_t digit_run(Span text)
{
    size_t length = 0;
    while (length < text.length && text.start[length] >= '0' && text.start[length] <= '9')
        length++;
    return length;
}

/* Takes a thousands mark off the text and returns it, every kind of space as ' '; or returns 0. */
static char take_group_mark(Span *text)
{
    const size_t space = span_space_length(*text);
    const char mark = (char)(space ? ' ' : text->start[0]);
    if (!strchr(" ,_'", mark))
        return '\0';
    *text = span_after(*text, space ? space : 1);
    return mark;
}

static const char *stray_character_fault(char stray, bool follows_digits)
{
    if (stray == '-' && !follows_digits)
        return "is negative";
    if (stray == '.')
        return "has a point, which could mark decimals or thousands";
    if ((stray == 'e' || stray == 'E') && follows_digits)
        return "has an exponent";
    return "is not a number in the digits 0 to 9";
}

/* Copies out the digits. Returns what is wrong with the number, or NULL. */
static const char *collect_digits(Span text, char *digits)
{
    static const char BAD_GROUPS[] = "is not grouped in thousands, so it could be a fraction";
    const bool leads_with_zero = text.start[0] == '0';
    char first_mark = '\0';
    for (;;) {
        const size_t run = digit_run(text);
        memcpy(digits, text.start, run);
        digits += run;
        text = span_after(text, run);
        if (text.length == 0)
            return first_mark && run != 3 ? BAD_GROUPS : NULL;

        const char stray = text.start[0];
        if (stray >= '\t' && stray <= '\r')
            return "has a tab or a line break in it, so it could be two numbers";
        const char mark = take_group_mark(&text);
        if (!mark || run == 0)
            return stray_character_fault(stray, run > 0);
        /* Inner groups of two are how India writes 1,00,000. */
        const bool fits = first_mark ? mark == first_mark && run >= 2 : !leads_with_zero;
        if (!fits || run > 3)
            return BAD_GROUPS;
        first_mark = mark;
    }
}

/* Returns the digits without leading zeros, so zero is "". */
static char *read_digits(const char *text, BjMessage *why)
{
    const Span whole = span_of(text ? text : "");
    if (whole.length > BJ_MAX_INPUT_BYTES) {
        refuse(why, "That is more than 1 MiB of text. A number may have up to a million digits.");
        return NULL;
    }
    const Span typed = span_trim(whole);
    if (typed.length == 0) {
        refuse(why, "The number is missing. Give a whole number, such as 10 or 1,000.");
        return NULL;
    }
    char *digits = calloc(typed.length + 1, 1);
    const bool has_plus = typed.length > 1 && typed.start[0] == '+';
    const char *fault =
        digits ? collect_digits(span_after(typed, has_plus), digits) : "does not fit in memory";
    if (fault) {
        refuse(why, "\"%s\" %s. Give a positive whole number, such as 10 or 1,000.",
               span_excerpt(typed).text, fault);
        free(digits);
        return NULL;
    }
    const char *significant = digits + strspn(digits, "0");
    return memmove(digits, significant, strlen(significant) + 1);
}

char *bj_number_digits(const char *text, BjMessage *why)
{
    char *digits = read_digits(text, why);
    if (!digits)
        return NULL;
    const size_t length = strlen(digits);
    if (length == 0)
        refuse(why, "Zero is too little. Give a positive whole number, such as 10 or 1,000.");
    else if (length > BJ_MAX_DIGITS)
        refuse(why, "That number has %zu digits. The limit is a million.", length);
    else
        return digits;
    free(digits);
    return NULL;
}

bool bj_number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *number, BjMessage *why)
{
    char *digits = read_digits(text, why);
    if (!digits)
        return false;
    errno = 0;
    const uintmax_t value = digits[0] ? strtoumax(digits, NULL, 10) : 0;
    const bool overflowed = errno == ERANGE;
    free(digits);
    if (overflowed || value < min || value > max)
        return refuse(why, "%s is too %s. Give a whole number from %" PRIu64 " to %" PRIu64 ".",
                      span_excerpt(span_trim(span_of(text))).text, value < min ? "small" : "large",
                      min, max);
    *number = value;
    return true;
}
