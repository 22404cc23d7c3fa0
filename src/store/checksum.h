/* SQLite checks its own structure but not what a row holds, and a flipped bit in the bankroll would
 * still be a bankroll. Both checksums here are part of the saved format. */
#pragma once

#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>

#define CHECKSUM_OF_NOTHING UINT32_C(2166136261)

/* 32-bit FNV-1a. */
uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size);

/* Defines the SQL function hash(...): a signed 32-bit checksum of its arguments and their types.
 * Returns an SQLite result code. */
int checksum_define_hash(sqlite3 *db);

/* What the column `checksum` holds in a row of `rounds`. */
#define ROUND_HASH                                                                                 \
    "hash(number, time, played_table, bet, cards, moves, net, coach, mistakes, cost, verdicts)"
