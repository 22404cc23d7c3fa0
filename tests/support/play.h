/* Sets up tables and plays them from short scripts. Anything unexpected fails the test. */
#pragma once

#include <blackjack/blackjack.h>

/* Neighbours who need no chart. send_line and play use them. */
extern const BjDriver DRAWS_TO_17;

/* The casino table, changed by assignments such as "decks=1 max_hands=4". */
BjRules rules_with(const char *assignments);

/* A table with 1,000 chips on it that deals these cards first. */
BjTable *stacked_table(const char *assignments, const char *cards);

/* Sends one line, accepted or not. */
BjResponse send_line(BjTable *table, const char *line);

/* Plays "bet 10; hit; stand", all of which must be accepted, and returns the last response. */
BjResponse play(BjTable *table, const char *script);
