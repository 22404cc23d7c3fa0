/* Internal helpers for building and indexing the basic strategy chart. */
#pragma once

#include "engine/hand.h"

#include <blackjack/strategy.h>

enum { LEAST_CARDS_AFTER_A_HIT = 3 };

/* Whether the place lies within the arrays, which have more rows than the chart shows. */
bool chart_has_cell(BjChartPlace place);

/* The place of a total in the hard or the soft rows, even if the hand is a pair. */
BjChartPlace chart_place_of_total(Tally tally, uint8_t up);

/* Fills in `hits_from`, the part of the chart that depends on the number of cards. The cells must
 * be filled in first. False if memory runs out. */
bool charlie_fill_chart(const BjRules *rules, BjStrategy *strategy, BjMessage *why);
