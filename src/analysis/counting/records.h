/* The records of a CSV text, split by libcsv, with their line numbers. */
#pragma once

#include "base/text.h"

enum { RECORD_MOST_CELLS = 64 };

/* A copy reads on from the same place, but overwrites the cells that the original reads. */
typedef struct {
    Span text, rest;
    size_t lines_read;
    char separator;
    char *cells; /* as long as the text: a record's cells are kept at its own place in it */
} Records;

typedef struct {
    size_t line; /* from 1 */
    Span text;
    size_t count; /* up to the last cell that is not empty; there may be more than are kept */
    Span cells[RECORD_MOST_CELLS];
    bool hides_rows; /* a quoted cell runs over lines that look like rows of their own */
} Record;

/* False if memory is out. Close it either way. */
bool records_open(Records *records, Span text);
void records_close(Records *records);

/* Passes over lines with no content, such as the rule under a Markdown header. False at the end. */
bool records_next(Records *records, Record *record);

/* Empty past the last. */
Span record_cell(const Record *record, size_t index);
