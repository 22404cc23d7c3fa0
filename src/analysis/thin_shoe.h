/* Whether the cards could run out. It is judged by pips, aces counting 1, and errs towards yes. */
#pragma once

#include <blackjack/odds.h>

/* bj_position_is_thin, where other seats may draw `pips_of_others` before the dealer has played. */
bool position_is_thin(const BjRules *rules, const BjPosition *position, int pips_of_others);

bool dealer_could_run_out(const BjCardCounts *unseen, uint8_t up);
bool refuse_thin_shoe(const BjCardCounts *shoe, BjMessage *why);
