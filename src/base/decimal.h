/* Reading small numbers that may have a fraction, without regard to the locale. */
#pragma once

#include "base/text.h"

/* How many of the digits 0 to 9 begin the text. */
size_t decimal_digit_run(Span text);

/* Reads "2", "-0.5", "+.75": a sign, a point and up to 15 digits, with space around them. */
bool decimal_parse(Span text, double *number);
