/* The shape of the chart, for the files that fill it in. */
#pragma once

#include "engine/hand.h"

#include <blackjack/strategy.h>

enum { LEAST_CARDS_AFTER_A_HIT = 3 };

/* Whether the place lies within the arrays, which have more rows than the chart shows. */
bool chart_has_cell(BjChartPlace place);

/* In the hard or the soft rows, even for a pair. */
BjChartPlace chart_place_of_total(Tally tally, uint8_t up);

/* charlie.c: the part of basic strategy that depends on the number of cards. */

/* Fills in `hits_from`, once the cells are known. False if memory is out. */
bool charlie_fill_chart(const BjRules *rules, BjStrategy *strategy, BjMessage *why);
