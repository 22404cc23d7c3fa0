/* Reads lines of any length in a fixed amount of memory. */
#pragma once

#include <blackjack/chips.h>

#include <stdio.h>

/* All zero to begin with. */
typedef struct {
    size_t length; /* without the line's ending; above BJ_MAX_INPUT_BYTES if it is too long */
    bool is_cut;   /* the line was too long, and the rest is still to be skipped */
    char text[BJ_MAX_INPUT_BYTES + sizeof "\r."];
} Line;

/* False at the end of the input, or after an error. A line that is too long is returned as soon as
 * that is known, without waiting for its end. */
bool line_read(Line *line, FILE *input);
