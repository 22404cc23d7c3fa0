/* Checks commands, and says why one is refused and what can be done instead. */
#pragma once

#include "engine/round.h"

/* The player whose turn it is. */
typedef struct {
    const Round *round;
    const BjRules *rules;
    BjTenths funds;
    const char *chips; /* the same as text, which is exact past BJ_FUNDS_CAP */
    bool may_buy_in;
} Asker;

/* For a bet, it also reads the amount into `bets`. */
BjError check_command(Asker asker, BjCommand command, BjBets *bets, BjMessage *why);
