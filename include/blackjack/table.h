/* A table: the rules, a shoe, a bankroll and the round in play. Tables share nothing, so any number
 * can exist at once, each on one thread at a time. */
#pragma once

#include <blackjack/record.h>
#include <blackjack/response.h>

#ifdef __cplusplus
extern "C" {
#endif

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

/* Plays one command and returns whether it was accepted. A refusal changes nothing. Any neighbours
 * play basic strategy, within the response; the table works out their chart at its first bet, which
 * is as slow as bj_strategy. */
bool bj_table_apply(BjTable *table, BjCommand command, BjResponse *response);

/* A neighbour's hand that needs a move. */
typedef struct {
    BjSeat seat;
    const BjCard *cards;
    size_t card_count;
    BjCard up;
    BjMoves legal;
} BjTurn;

/* Decides for the neighbours. A move that is not legal stands. It must not use the table. */
typedef struct {
    BjCommandKind (*decide)(void *context, const BjTurn *turn);
    void *context;
} BjDriver;

/* The same, with the driver asked for every neighbour's move up to the player's next turn. Where
 * there are neighbours, a bet or a move with no driver is refused. */
bool bj_table_drive(BjTable *table, BjCommand command, BjDriver driver, BjResponse *response);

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

/* The whole table as bytes, for the caller to free(). They give away the cards to come. */
uint8_t *bj_table_save(const BjTable *table, size_t *size);

/* NULL for bytes that are not a saved table. */
BjTable *bj_table_restore(const uint8_t *bytes, size_t size);

#ifdef __cplusplus
}
#endif
