/* The inside of a BjTable, for the engine's own files. */
#pragma once

#include "engine/bankroll_private.h"
#include "engine/round.h"

#include <blackjack/neighbours.h>

struct BjTable {
    BjRules rules;
    Bankroll bankroll;
    Shoe shoe;
    Round round;
    BjCardPattern *stack; /* owned; shoe.stack and opening_shoe.stack point into it */
    /* A round is saved as the shoe that it began with, its bets and its moves. */
    Shoe opening_shoe;
    BjNeighbours neighbours; /* the neighbours' chart, cached for bj_table_apply */
    BjRecord record;         /* without its cards, which bj_table_record fills in */
};

/* Discards the cards on the table, and resets the round and its record. */
void table_clear(BjTable *table);

/* Each plays a command already found legal, and then the neighbours up to the player's next turn.
 * Neither touches the bankroll; `log` may be NULL. */
void table_deal(BjTable *table, const BjBets *bets, BjDriver driver, BjResponse *log);
void table_move(BjTable *table, BjRecordedMove move, BjDriver driver, BjResponse *log);

/* Checks the amount of a bet command, and reads it. */
BjError table_check_bets(const BjTable *table, const char *amount, BjBets *bets, BjMessage *why);

/* A new table, with enough chips, that deals the record's cards when given its bets and moves. */
BjTable *table_for_replay(const BjRules *rules, const BjRecord *record);

/* A record that is being played again at a table. */
typedef struct {
    BjTable *table;
    const BjRecord *record;
    bool has_dealt;
} Playback;

/* Plays the bets or the player's next move, and the neighbours' recorded moves after it. False if
 * there is none, or the rules do not allow it. It does not touch the bankroll. */
bool playback_step(Playback *playback, BjResponse *log);
bool playback_is_over(const Playback *playback);
