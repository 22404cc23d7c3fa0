/* Bets, for the engine's own files. */
#pragma once

#include "base/phrase.h"
#include "base/text.h"

#include <blackjack/bets.h>

/* Begins a message with "Second spot: ", unless there is only one bet. */
Phrase bets_at_spot(size_t spot, bool is_one_of_several, Phrase message);

Phrase bets_limits(const BjRules *rules);

/* Whether any spot past the first has a bet. */
bool bets_are_several(const BjBets *bets);

/* The first spot that has a bet; BJ_MAX_SPOTS if none has. */
uint8_t bets_first_spot(const BjBets *bets);

/* Like bj_bets_parse, but returns an error code and checks no limits. An amount above BJ_MAX_BET is
 * read as BJ_MAX_BET + 1, so that the table refuses it and quotes its own limits. */
BjError bets_read(const char *text, BjBets *bets, BjMessage *why);

/* Checks the bets against the rules, but not against the player's chips. */
BjError bets_check(const BjBets *bets, const BjRules *rules, BjMessage *why);

/* Whether the most lenient rules would accept the bets. */
bool bets_suit_some_table(const BjBets *bets, BjMessage *why);

/* Like bj_number_digits, but gives a number, saturating at UINT64_MAX. */
bool stake_read(Span text, uint64_t *chips, BjMessage *why);
