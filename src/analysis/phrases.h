/* What the coach's sentences are made of. */
#pragma once

#include <blackjack/coach.h>

typedef struct {
    char text[24];
} Phrase;

/* "hitting" */
extern const char *const DOING[BJ_MOVE_KINDS];

/* Formats a reason like printf, and capitalises its first letter. */
__attribute__((format(printf, 1, 2))) BjReason say(const char *format, ...);

/* A percentage with one decimal and no sign. */
Phrase fine_percent(double share);

/* A whole percentage with no sign; but fine_percent if rounding would misleadingly give 0% or
 * 100%. */
Phrase percent(double share);
