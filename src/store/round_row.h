/* A round's record as the columns bet, cards and moves. For the store itself. */
#pragma once

#include "store/sql.h"

#include <blackjack/record.h>

typedef struct {
    BjBetsText bets; /* the column keeps a plain number as an integer */
    uint8_t moves[3 * BJ_MAX_ROUND_MOVES + 1];
    size_t move_bytes;
} RoundRow;

RoundRow round_row_of(const BjRecord *record);

/* From the three columns, which begin at `column`. */
BjRecord round_row_read(Save *save, sqlite3_stmt *row, int column);
