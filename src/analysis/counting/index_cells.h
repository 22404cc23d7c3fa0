/* The cells of an index, as books and spreadsheets write them. */
#pragma once

#include "base/text.h"

#include <blackjack/indices.h>

typedef enum {
    COLUMN_HAND,
    COLUMN_UP,
    COLUMN_WHEN,
    COLUMN_COUNT,
    COLUMN_MOVE,
    COLUMN_GAIN, /* the only one that may be left out */
    INDEX_COLUMNS
} IndexColumn;

bool index_read(const Span cells[INDEX_COLUMNS], BjIndex *index, BjMessage *why);
