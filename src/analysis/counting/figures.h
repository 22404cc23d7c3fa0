/* Signed numbers with decimals, read and written without regard to the locale. */
#pragma once

#include "base/text.h"

#include <stdint.h>

typedef struct {
    char text[32];
} Figure;

/* Reads "+2", "-0.5", "0,5", "1/2", "1.5E-03" or "(3)", with any dash for a minus, as so many parts
 * of `unit`. False if it is no such number, has more than nine digits a side, or is no whole number
 * of parts.
 */
bool figure_read(Span text, int64_t unit, int64_t *parts);

/* "-0.5": no trailing zeros. The unit is a power of ten. */
Figure figure_text(int64_t parts, int64_t unit);

/* A count in a ramp or an index. */
bool figure_read_count(Span text, int32_t *count, BjMessage *why);

/* As span_take_prefix and span_take_suffix, but the space beside the letters goes too. */
bool span_take_start(Span *span, const char *letters);
bool span_take_end(Span *span, const char *letters);

/* Whether it is one of the names, which are parted by '|' and written in lower case. Spaces,
 * dashes, underscores and points within it are of no account. */
bool span_is_among(Span span, const char *names);
