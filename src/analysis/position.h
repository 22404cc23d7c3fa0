/* What the rules say of a position, before anything is valued. */
#pragma once

#include "analysis/split.h"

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
