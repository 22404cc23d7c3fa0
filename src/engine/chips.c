#include <blackjack/chips.h>

#include "base/decimal.h"
#include "engine/numbers_private.h"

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
        const size_t run = decimal_digit_run(text);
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

/* "$25" or "25 €". */
static Span without_currency_sign(Span typed)
{
    enum { LONGEST_SIGN = 4 };
    Span rest = span_after(typed, span_currency_length(typed));
    for (size_t i = 1; i <= LONGEST_SIGN && i <= rest.length && rest.length == typed.length; i++)
        if (span_currency_length(span_after(rest, rest.length - i)) == i)
            rest.length -= i;
    rest = span_trim(rest);
    return rest.length > 0 ? rest : typed;
}

/* Returns the digits without leading zeros, so zero is "". */
static char *read_digits(Span whole, bool is_chips, BjMessage *why)
{
    if (whole.length > BJ_MAX_INPUT_BYTES) {
        refuse(why, "That is more than 1 MiB of text. A number may have up to a million digits.");
        return NULL;
    }
    const Span typed = span_trim(whole);
    if (typed.length == 0) {
        refuse(why, "The number is missing. Give a whole number, such as 10 or 1,000.");
        return NULL;
    }
    Span number = span_after(typed, typed.length > 1 && typed.start[0] == '+');
    if (is_chips)
        number = without_currency_sign(number);
    char *digits = calloc(typed.length + 1, 1);
    const char *fault = digits ? collect_digits(number, digits) : "does not fit in memory";
    if (fault) {
        refuse(why, "\"%s\" %s. Give a positive whole number, such as 10 or 1,000.",
               span_excerpt(typed).text, fault);
        free(digits);
        return NULL;
    }
    const char *significant = digits + strspn(digits, "0");
    return memmove(digits, significant, strlen(significant) + 1);
}

static char *read_positive_chips(Span text, BjMessage *why)
{
    char *digits = read_digits(text, true, why);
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

char *bj_number_digits(const char *text, BjMessage *why)
{
    return read_positive_chips(span_of(text), why);
}

bool number_read_stake(Span text, uint64_t *chips, BjMessage *why)
{
    char *digits = read_positive_chips(text, why);
    if (!digits)
        return false;
    *chips = strtoumax(digits, NULL, 10);
    free(digits);
    return true;
}

bool number_read_between(Span text, Bounds bounds, uint64_t *number, BjMessage *why)
{
    char *digits = read_digits(text, bounds.is_chips, why);
    if (!digits)
        return false;
    errno = 0;
    const uintmax_t value = digits[0] ? strtoumax(digits, NULL, 10) : 0;
    const bool overflowed = errno == ERANGE;
    free(digits);
    if (overflowed || value < bounds.min || value > bounds.max)
        return number_refuse_size(text, value < bounds.min, bounds, why);
    if (number)
        *number = value;
    return true;
}

bool number_refuse_size(Span text, bool is_too_small, Bounds bounds, BjMessage *why)
{
    return refuse(why, "%s is too %s. Give a whole number from %" PRIu64 " to %" PRIu64 ".",
                  span_excerpt(span_trim(text)).text, is_too_small ? "small" : "large", bounds.min,
                  bounds.max);
}

bool bj_chips_parse(const char *text, uint64_t min, uint64_t max, uint64_t *chips, BjMessage *why)
{
    return number_read_between(span_of(text), (Bounds){min, max, true}, chips, why);
}

bool bj_number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *number, BjMessage *why)
{
    return number_read_between(span_of(text), (Bounds){min, max, false}, number, why);
}
