/* What the files about indices share. */
#pragma once

#include <blackjack/indices.h>

/* Gains are written to this many parts of a bet. */
#define GAIN_UNIT INT64_C(100000000)

bool index_check(const BjIndex *index, BjMessage *why);

/* Whether both are for the same hand against the same up card. */
bool index_shares_cell(const BjIndex *a, const BjIndex *b);

/* Whether the first `count` leave room for this one. */
bool index_fits(const BjIndex *index, const BjIndex *others, uint32_t count, BjMessage *why);

static inline bool index_hits_or_stands(const BjIndex *index)
{
    return index->move == BJ_HIT || index->move == BJ_STAND;
}
