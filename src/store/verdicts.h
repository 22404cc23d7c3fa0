/* Which of a round's moves its review found to be mistakes. They are saved with the round, since
 * the judge, its system and its indices may all have changed by the time that it is replayed. */
#pragma once

#include "store/sql.h"

#include <blackjack/review.h>

typedef struct {
    uint8_t decision; /* its place among the record's moves */
    uint8_t best;     /* a BjCommandKind */
    float price;      /* in chips */
} Verdict;

typedef struct {
    uint8_t count;
    Verdict all[BJ_MAX_ROUND_MOVES];
} Verdicts;

Verdicts verdicts_of(const BjReview *review);

/* NULL if that move was no mistake. */
const Verdict *verdicts_find(const Verdicts *verdicts, size_t decision);

/* The rest is for the store itself. */

enum { VERDICT_BYTES = 6 };

typedef struct {
    uint8_t bytes[BJ_MAX_ROUND_MOVES * VERDICT_BYTES];
    size_t size;
} VerdictBytes;

VerdictBytes verdicts_pack(const Verdicts *verdicts);

/* `cost` is the sum of their prices. */
Verdicts verdicts_read(Save *save, sqlite3_stmt *row, int column, double cost);
