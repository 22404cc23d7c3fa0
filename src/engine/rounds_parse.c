/* A number of rounds, which is often large enough to be written short. */
#include <blackjack/chips.h>

#include "base/count_of.h"
#include "base/decimal.h"
#include "engine/numbers_private.h"

enum { MOST_ZEROS = 99, THOUSANDS_GROUP = 3 };

/* A name that ends another comes after it. */
static const struct {
    const char *name;
    uint64_t zeros;
} MULTIPLES[] = {{"thousand", 3}, {"million", 6}, {"billion", 9}, {"trillion", 12},
                 {"mil", 6},      {"mm", 6},      {"bn", 9},      {"k", 3},
                 {"m", 6},        {"b", 9},       {"g", 9},       {"t", 12}};

/* Takes off "M", "e6" or "^6", leaving the number that is to have so many zeros. */
static bool take_zeros(Span *text, uint64_t *zeros)
{
    for (size_t i = 0; i < COUNT_OF(MULTIPLES); i++)
        if (span_take_suffix(text, MULTIPLES[i].name)) {
            *zeros = MULTIPLES[i].zeros;
            return true;
        }
    Span exponent = *text;
    if (span_take_prefix(&exponent, "10^") || span_take_prefix(&exponent, "10**"))
        *text = span_of("1");
    else
        *text = span_cut(&exponent, span_has(*text, 'E') ? 'E' : 'e');
    return number_read_between(exponent, (Bounds){.max = MOST_ZEROS}, zeros, NULL);
}

bool bj_rounds_parse(const char *text, uint64_t min, uint64_t max, uint64_t *rounds, BjMessage *why)
{
    const Bounds bounds = {.min = min, .max = max};
    const Span typed = span_trim(span_of(text));
    Span fraction = typed;
    uint64_t zeros = 0;
    if (!take_zeros(&fraction, &zeros))
        return number_read_between(typed, bounds, rounds, why);

    const bool has_exponent = decimal_digit_run(span_after(typed, typed.length - 1)) > 0;
    const Span whole = span_cut(&fraction, '.');
    fraction = span_trim(fraction);
    uint64_t number = 0;
    const bool is_all_fraction = whole.length == 0 && fraction.length > 0;
    if (decimal_digit_run(fraction) < fraction.length ||
        (!is_all_fraction &&
         !number_read_between(whole, (Bounds){.max = UINT64_MAX}, &number, NULL)))
        return refuse(why, "\"%s\" is not a number of rounds. Write it as in 1,500,000 or 1.5M.",
                      span_excerpt(typed).text);
    if (fraction.length == THOUSANDS_GROUP && number > 0 && !has_exponent)
        return refuse(
            why,
            "\"%s\" has a point, which could mark decimals or thousands. Write the number "
            "out, as in 1,500,000.",
            span_excerpt(typed).text);

    while (span_take_suffix(&fraction, "0"))
        continue;
    if (fraction.length > zeros)
        return refuse(why, "\"%s\" is not a whole number of rounds.", span_excerpt(typed).text);
    for (size_t place = 0; place < zeros; place++) {
        const int digit = place < fraction.length ? fraction.start[place] - '0' : 0;
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, digit, &number))
            return number_refuse_size(typed, false, bounds, why);
    }
    if (number < min || number > max)
        return number_refuse_size(typed, number < min, bounds, why);
    if (rounds)
        *rounds = number;
    return true;
}
