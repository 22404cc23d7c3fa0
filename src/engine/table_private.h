/* The inside of a BjTable, for the files that implement table.h. */
#pragma once

#include "engine/bankroll.h"
#include "engine/round.h"

struct BjTable {
    BjRules rules;
    Bankroll bankroll;
    Shoe shoe;
    Round round;
    BjCardPattern *stack; /* what both shoes' stacks point into */
    /* A round is saved as the shoe that it began with, its bet and its moves. */
    Shoe opening_shoe;
    BjRecord record; /* its cards are filled in only on request */
};

/* Each plays a command already found legal. Neither touches the bankroll; `log` may be NULL. */
void table_deal(BjTable *table, int32_t bet, BjResponse *log);
void table_move(BjTable *table, BjRecordedMove move, BjResponse *log);

/* Checks a bet and reads its amount. */
BjError table_check_bet(const BjTable *table, const char *amount, int32_t *bet, BjMessage *why);
