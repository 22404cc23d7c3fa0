#include "base/decimal.h"

enum { MOST_DIGITS = 15 }; /* as many as a double always holds */

size_t decimal_digit_run(Span text)
{
    size_t length = 0;
    while (length < text.length && text.start[length] >= '0' && text.start[length] <= '9')
        length++;
    return length;
}

bool decimal_parse(Span text, double *number)
{
    Span fraction = span_trim(text);
    /* Word processors and web pages turn a minus into one of the longer two. */
    const bool is_negative = span_take_prefix(&fraction, "-") ||
                             span_take_prefix(&fraction, "\u2212") ||
                             span_take_prefix(&fraction, "\u2013");
    if (!is_negative)
        span_take_prefix(&fraction, "+");
    const Span whole = span_cut(&fraction, '.');
    const size_t digits = whole.length + fraction.length;
    if (digits == 0 || digits > MOST_DIGITS ||
        decimal_digit_run(whole) + decimal_digit_run(fraction) < digits)
        return false;

    double value = 0;
    double scale = 1;
    for (size_t i = 0; i < whole.length; i++)
        value = value * 10 + (whole.start[i] - '0');
    for (size_t i = 0; i < fraction.length; i++) {
        value = value * 10 + (fraction.start[i] - '0');
        scale *= 10;
    }
    *number = (is_negative ? -value : value) / scale;
    return true;
}
