/* Rows and cells, as spreadsheets save them and as people type them. */
#pragma once

#include "base/text.h"

enum { SHEET_COLUMNS = 32 /* cells past these are dropped */ };

typedef struct {
    Span rest;
    size_t line; /* the one that `rest` begins on, from 1 */
} Sheet;

/* Its cells are trimmed and out of their quotes; those past the last are empty. */
typedef struct {
    size_t line;
    Span text;    /* as it was written */
    size_t count; /* up to the last that is not empty */
    Span cells[SHEET_COLUMNS];
} SheetRow;

/* False for NULL, for more than BJ_MAX_INPUT_BYTES, and for bytes that are not text. */
bool sheet_open(const char *text, size_t length, Sheet *sheet, BjMessage *why);

/* Takes the next row that is neither empty nor a comment, which '#' begins. False if none is left.
 */
bool sheet_next(Sheet *sheet, SheetRow *row);

/* Puts the row's line before the message that `why` holds, and returns false. */
bool sheet_blame(const SheetRow *row, BjMessage *why);

/* False where a comma within the number in this column may have cut it in two, as in 1,000. The
 * header has `headed` cells. */
bool sheet_check_unsplit(const SheetRow *row, size_t column, size_t headed, BjMessage *why);
