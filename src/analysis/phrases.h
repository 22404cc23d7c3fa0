/* What the coach's sentences are made of. */
#pragma once

#include <blackjack/coach.h>

typedef struct {
    char text[24];
} Phrase;

/* "hitting" */
extern const char *const DOING[BJ_MOVE_KINDS];

/* It begins with a capital. */
__attribute__((format(printf, 1, 2))) BjReason say(const char *format, ...);

/* To a tenth, and without its sign. */
Phrase fine_percent(double share);

/* Whole, unless that would pass off a slim chance as none or a near certainty as sure. */
Phrase percent(double share);
