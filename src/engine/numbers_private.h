/* Reading numbers from part of a text, for the engine's own files. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* As bj_number_digits, but as a number, which stops at UINT64_MAX. */
bool number_read_stake(Span text, uint64_t *chips, BjMessage *why);

typedef struct {
    uint64_t min, max;
    bool is_chips; /* so it may have a currency sign */
} Bounds;

/* As bj_number_parse. */
bool number_read_between(Span text, Bounds bounds, uint64_t *number, BjMessage *why);
bool number_refuse_size(Span text, bool is_too_small, Bounds bounds, BjMessage *why);
