/* The daily shoe's tables and cards. Everyone plays the same, in every release, so nothing here
 * may ever change what it returns. */
#pragma once

#include "career/date.h"

#include <blackjack/table.h>

enum { DAILY_ROUNDS = 20, DAILY_BET = 100 };

/* Each day of the week has a table of its own: "Two decks, dealer hits soft 17". */
const char *daily_table_name(Date date);
BjRules daily_rules(Date date);

/* A table with no chips and a full shoe, for that round alone, counted from 0. NULL if memory is
 * out. */
BjTable *daily_table(Date date, int32_t round);
