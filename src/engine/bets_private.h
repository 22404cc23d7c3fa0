/* Bets, for the engine's own files. */
#pragma once

#include "base/text.h"

#include <blackjack/bets.h>

/* "Second spot: ", to lead a message. Empty where one bet is all there is. */
const char *bets_spot_label(size_t spot, bool is_one_of_several);

/* Whether any spot past the first has a bet. */
bool bets_are_several(const BjBets *bets);

/* The first spot that has a bet; BJ_MAX_SPOTS if none has. */
uint8_t bets_first_spot(const BjBets *bets);

/* bj_bets_parse, which also tells the kind of fault. An amount that no table could take is read as
 * BJ_MAX_BET + 1, for the table to refuse with its own limits. */
BjError bets_read(const char *text, BjBets *bets, BjMessage *why);

/* Whether these rules take the bets, whatever chips the player has. */
BjError bets_check(const BjBets *bets, const BjRules *rules, BjMessage *why);

/* Whether any rules would. */
bool bets_suit_some_table(const BjBets *bets, BjMessage *why);

/* As bj_number_digits, but as a number, which stops at UINT64_MAX. */
bool stake_read(Span text, uint64_t *chips, BjMessage *why);
