/* Seeded random tables and moves, for the property tests. */
#pragma once

#include "engine/random.h"

#include <blackjack/blackjack.h>

/* Any possible rules, with small limits, and so few chips that some moves cannot be covered. */
BjTable *random_table(Random *random);

/* A move that the table accepts now, or a buy-in if there is none. `amount` backs the command. */
BjCommand random_legal_command(Random *random, const BjTable *table, BjAmountText *amount);

/* Fails the test unless the two are alike down to their saved bytes. */
void assert_same_tables(const BjTable *a, const BjTable *b);

/* Check logs each assertion that passes, which would take most of a property test's time. */
#define ENSURE(condition) ((condition) ? (void)0 : ck_abort_msg("Not so: %s", #condition))
