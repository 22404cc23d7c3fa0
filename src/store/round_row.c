#include "store/round_row.h"

#include <string.h>

enum { NEIGHBOURS_FOLLOW = 255 }; /* in place of a move */

_Static_assert(sizeof(BjRecordedMove) == 2, "the player's moves are saved as pairs of bytes");

RoundRow round_row_of(const BjRecord *record)
{
    const BjBets bets = record->bets;
    RoundRow row = {.bets = bj_bets_text(&bets),
                    .move_bytes = record->move_count * sizeof *record->moves};
    memcpy(row.moves, record->moves, row.move_bytes);
    if (record->neighbour_move_count > 0) {
        row.moves[row.move_bytes++] = NEIGHBOURS_FOLLOW;
        memcpy(row.moves + row.move_bytes, record->neighbour_moves, record->neighbour_move_count);
        row.move_bytes += record->neighbour_move_count;
    }
    return row;
}

static bool read_moves(const RoundRow *row, BjRecord *record)
{
    const uint8_t *separator = memchr(row->moves, NEIGHBOURS_FOLLOW, row->move_bytes);
    const size_t own = separator ? (size_t)(separator - row->moves) : row->move_bytes;
    const size_t theirs = separator ? row->move_bytes - own - 1 : 0;
    if (own > sizeof record->moves || theirs > sizeof record->neighbour_moves)
        return false;
    memcpy(record->moves, row->moves, own);
    record->move_count = (uint8_t)(own / sizeof *record->moves);
    if (separator)
        memcpy(record->neighbour_moves, separator + 1, theirs);
    record->neighbour_move_count = (uint8_t)theirs;
    return true;
}

BjRecord round_row_read(Save *save, sqlite3_stmt *row, int column)
{
    BjRecord record = {0};
    RoundRow saved;
    BjBets bets;
    sql_column_text(save, row, column, saved.bets.text, sizeof saved.bets.text);
    record.card_count =
        (uint8_t)sql_column_bytes(save, row, column + 1, record.cards, sizeof record.cards);
    saved.move_bytes = sql_column_bytes(save, row, column + 2, saved.moves, sizeof saved.moves);
    if (bj_bets_parse(saved.bets.text, &bets, NULL) && read_moves(&saved, &record))
        record.bets = bets;
    else
        sql_check(save, SQLITE_CORRUPT);
    return record;
}
