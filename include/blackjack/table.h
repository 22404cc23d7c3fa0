/* A table: the rules, a shoe, a bankroll and the round in play. Tables share nothing, so any number
 * can exist at once, each on one thread at a time. */
#pragma once

#include <blackjack/record.h>
#include <blackjack/response.h>

typedef struct BjTable BjTable;

/* The generator's 256 bits. Fill them from the system's entropy, or call bj_seed. */
typedef struct {
    uint64_t words[4];
} BjSeed;

/* The same number deals the same cards on every platform and in every release. */
BjSeed bj_seed(uint64_t number);

/* A table with no chips on it. NULL if the rules fail bj_rules_check, or memory is out. */
BjTable *bj_table_new(const BjRules *rules, BjSeed seed);
BjTable *bj_table_copy(const BjTable *table);
void bj_table_free(BjTable *table);

/* Plays one command and returns whether it was accepted. A refusal changes nothing. */
bool bj_table_apply(BjTable *table, BjCommand command, BjResponse *response);

/* What bj_table_apply would say, without playing. */
BjError bj_table_check(const BjTable *table, BjCommand command, BjMessage *why);

BjView bj_table_view(const BjTable *table);

/* Moves the player to other rules and a fresh shoe, chips in hand. Only between rounds; the rules
 * already in force are always accepted, and change nothing. */
bool bj_table_set_rules(BjTable *table, const BjRules *rules, BjMessage *why);

/* These cards come next, across rounds and shuffles; one that the shoe no longer holds is skipped.
 * It replaces any earlier stack. False in mid-round, or for a pattern that is no card. */
bool bj_table_stack(BjTable *table, const BjCardPattern *cards, size_t count);

/* The round in view, if it is finished. */
bool bj_table_record(const BjTable *table, BjRecord *record);

/* A new table, with chips enough, that deals the record's cards when given its bet and moves. */
BjTable *bj_table_for_replay(const BjRules *rules, const BjRecord *record);

/* The whole table as bytes, for the caller to free(). They give away the cards to come. */
uint8_t *bj_table_save(const BjTable *table, size_t *size);

/* NULL for bytes that are not a saved table. */
BjTable *bj_table_restore(const uint8_t *bytes, size_t size);
