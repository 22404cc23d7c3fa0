/* Seeded random tables and moves, for the property tests. */
#pragma once

#include "engine/random.h"

#include <blackjack/blackjack.h>

/* Any possible rules, with small limits. */
BjRules random_rules(Random *random);

/* Any possible rules for one seat and no side bets, with small limits, and so few chips that some
 * moves cannot be covered. */
BjTable *random_table(Random *random);

/* The same with any rules at all. One in four is as full as its shoe allows, and dealt deepest. */
BjTable *random_full_table(Random *random);

/* A move that the table accepts now, or a buy-in if there is none. `amount` backs the command. */
BjCommand random_legal_command(Random *random, const BjTable *table, BjAmountText *amount);

/* The same, where a bet may be on any spots and have side bets. */
BjCommand random_full_command(Random *random, const BjTable *table, BjBetsText *amount);

/* Neighbours who make any legal move, and split whenever they can. */
BjDriver random_driver(Random *random);

/* Fails the test unless the two are alike down to their saved bytes. */
void assert_same_tables(const BjTable *a, const BjTable *b);

/* Check logs each assertion that passes, which would take most of a property test's time. */
#define ENSURE(condition) ((condition) ? (void)0 : ck_abort_msg("Not so: %s", #condition))
