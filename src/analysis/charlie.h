/* The part of basic strategy that depends on the number of cards. */
#pragma once

#include <blackjack/strategy.h>

/* Fills in `hits_from`, once the cells are known. False if memory is out. */
bool charlie_fill_chart(const BjRules *rules, BjStrategy *strategy, BjMessage *why);
