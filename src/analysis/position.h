/* What the rules say of a position, before anything is valued. */
#pragma once

#include "analysis/split.h"

#include <blackjack/odds.h>

/* Values that differ by less than this are equal. In a thin shoe, many are. */
#define ROUNDING_ERROR 1e-9

bool refuse_null(BjMessage *why);
bool check_counts(const BjCardCounts *counts, BjMessage *why);

/* Whether the rules go together, and the position holds cards, hands and counts that can be. */
bool position_check(const BjRules *rules, const BjPosition *position, BjMessage *why);

/* Whether the hand and the up card are all real cards, face up. */
bool position_holds_cards(const BjPosition *position);

/* Past 21, it is only known to be bust. */
Tally position_tally(const BjPosition *position);

bool position_is_blackjack(const BjPosition *position);
bool position_is_pair(const BjPosition *position);
bool position_is_before_peek(const BjPosition *position);

/* bj_position_moves, for what has passed position_check. */
BjMoves position_moves(const BjRules *rules, const BjPosition *position);

/* The moves on the hand that need valuing: at the offer of insurance, those that will follow. */
BjMoves position_hand_moves(const BjRules *rules, const BjPosition *position);

Split position_split(const BjRules *rules, const BjPosition *position);

/* What a blackjack wins for each chip. */
double blackjack_value(const BjRules *rules);

/* Among those that have a value. A tie goes to the move that risks less. */
BjCommandKind best_move(const BjOdds *odds);

static inline BjCard card_of_value(int value)
{
    return bj_card((BjRank)(value - 1), BJ_SPADES);
}

/* thin_shoe.c: whether the cards could run out. It is judged by pips, aces counting 1, and errs
 * towards yes. */

/* bj_position_is_thin, where other seats may draw `pips_of_others` before the dealer has played. */
bool position_is_thin(const BjRules *rules, const BjPosition *position, int pips_of_others);

bool dealer_could_run_out(const BjCardCounts *unseen, uint8_t up);
bool refuse_thin_shoe(const BjCardCounts *shoe, BjMessage *why);
