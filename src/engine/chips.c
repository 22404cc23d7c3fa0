#include <blackjack/chips.h>

#include "base/number.h"
#include "base/phrase.h"
#include "engine/bets_private.h"

#include <stdlib.h>
#include <string.h>

static const NumberForms CHIPS = NUMBER_GROUPS | NUMBER_CURRENCY;

/* TRANSLATORS: write 1,000 with a comma, a space or nothing: a point is not read. */
static const char EXAMPLE[] = N_("Give a positive whole number, such as 10 or 1,000.");

BjAmountText bj_amount_text(BjTenths amount)
{
    BjAmountText result = {{0}};
    text_append(result.text, sizeof result.text, "%s", number_text(amount, 1).text);
    return result;
}

static bool read_whole(Span text, NumberForms forms, Number *number, BjMessage *why)
{
    if (text.length > BJ_MAX_INPUT_BYTES)
        return refuse(
            why, N_("That is more than 1 MiB of text. A number may have up to a million digits."));
    text = span_trim(text);
    if (text.length == 0)
        return refuse(
            why,
            /* TRANSLATORS: write 1,000 with a comma, a space or nothing: a point is not read. */
            N_("The number is missing. Give a whole number, such as 10 or 1,000."));
    *number = number_read(text, forms, 0);
    if (!number->fault)
        return true;
    if (!span_is_utf8(text))
        return refuse(
            why,
            N_("The number is not in UTF-8; it may be in Windows-1252. Give its digits alone."));
    return refuse_with(why,
                       phrase_join(PHRASE(number->fault, span_excerpt(text).text),
                                   PHRASE(forms & NUMBER_SHORT
                                              ? "Write a number of rounds as in 1,500,000 or 1.5M."
                                              : EXAMPLE)));
}

bool stake_read(Span text, uint64_t *chips, BjMessage *why)
{
    Number number = {0};
    if (!read_whole(text, CHIPS, &number, why))
        return false;
    *chips = number.size;
    return number.size > 0 ||
           refuse_with(why, phrase_join(PHRASE(N_("Zero is too little.")), PHRASE(EXAMPLE)));
}

char *bj_number_digits(const char *text, BjMessage *why)
{
    uint64_t chips = 0;
    if (!stake_read(span_of(text), &chips, why))
        return NULL;
    char *digits = number_digits(span_of(text));
    if (!digits)
        refuse(why, N_("That number does not fit in memory."));
    else if (strlen(digits) > BJ_MAX_DIGITS)
        refuse_with(why,
                    COUNTED("That number has %d digit. The limit is a million.",
                            "That number has %d digits. The limit is a million.", strlen(digits)));
    else
        return digits;
    free(digits);
    return NULL;
}

static bool read_between(const char *text, NumberForms forms, uint64_t min, uint64_t max,
                         uint64_t *value, BjMessage *why)
{
    Number number = {0};
    if (!read_whole(span_of(text), forms, &number, why))
        return false;
    if (number.is_too_large || number.size < min || number.size > max)
        return refuse(why,
                      number.size < min ? N_("%s is too small. Give a whole number from %d to %d.")
                                        : N_("%s is too large. Give a whole number from %d to %d."),
                      span_excerpt(span_trim(span_of(text))).text, min, max);
    if (value)
        *value = number.size;
    return true;
}

bool bj_chips_parse(const char *text, uint64_t min, uint64_t max, uint64_t *chips, BjMessage *why)
{
    return read_between(text, CHIPS, min, max, chips, why);
}

bool bj_rounds_parse(const char *text, uint64_t min, uint64_t max, uint64_t *rounds, BjMessage *why)
{
    return read_between(text, NUMBER_GROUPS | NUMBER_SHORT, min, max, rounds, why);
}

bool bj_number_parse(const char *text, uint64_t min, uint64_t max, uint64_t *number, BjMessage *why)
{
    return read_between(text, NUMBER_GROUPS, min, max, number, why);
}
