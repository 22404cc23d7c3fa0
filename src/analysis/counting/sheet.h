/* The one reader of sheets: it finds the separator and the header, and hands over each row. */
#pragma once

#include "base/text.h"

#include <blackjack/counting.h>

enum { SHEET_MOST_COLUMNS = 8, SHEET_NAME_RANKS = 3 };

/* Headings of a column of counts, as for span_is_among. */
#define TRUE_COUNT_NAMES "tc|truecount|counttc|truecounttc"
#define RUNNING_COUNT_NAMES "rc|runningcount|countrc|runningcountrc"

typedef struct {
    /* Its own name, and then lists for span_is_among. A later list is tried only if no heading is
     * in an earlier one. */
    const char *name, *headings[SHEET_NAME_RANKS];
    bool is_optional;
    bool is_count, is_amount; /* a count is never the last of our columns */
} SheetColumn;

/* By our columns. Cells are trimmed and out of their quotes; a missing one is empty. */
typedef struct {
    Span cells[SHEET_MOST_COLUMNS], headings[SHEET_MOST_COLUMNS];
    bool has_header;
    size_t width; /* with no header, how many cells there are */
    Span text;    /* as it was written */
} SheetRow;

typedef struct {
    const SheetColumn *columns; /* in the order of a sheet that has no header */
    size_t column_count;
    size_t least_named; /* a row that names so many is a header */
    const char *header; /* an example of one */
    /* Adds a row to the result. Given no result, it only says whether the row can be read. */
    bool (*read_row)(const SheetRow *row, void *result, BjMessage *why);
    bool may_be_typed; /* on one line, which then has no number and is no title */
} SheetKind;

/* Reads `length` bytes of any kind. A refusal names the line, if there are several. */
bool sheet_read(const SheetKind *kind, const char *text, size_t length, void *result,
                BjMessage *why);

/* Which way the words around a count point: "3+", "<0", "-1 or less". */
typedef enum { BOUND_NONE, BOUND_FROM, BOUND_BELOW, BOUND_ABOVE, BOUND_UP_TO } Bound;

typedef struct {
    int32_t count;
    Bound bound;
} CountCell;

/* `kind` is what the rows above say that the counts are; this cell or its heading may settle it. */
bool sheet_read_count(Span cell, Span heading, CountCell *count, BjCountKind *kind, BjMessage *why);
