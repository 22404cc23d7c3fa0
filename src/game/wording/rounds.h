/* What the rail says of a round. Each sentence is a function of the view alone. */
#pragma once

#include "game/scene/words.h"

/* "First spot" */
const char *word_for_spot(int32_t spot);

/* "Pairs", "21+3" */
const char *word_for_side_bet(BjSideBet bet);

/* For BJ_ERROR_NOT_ENOUGH_CHIPS, whose own message takes it that anyone can buy in. The purpose is
 * such as "double". */
Words words_of_shortfall(const BjView *view, const char *purpose, bool has_buy_in);

/* What is being asked in a round that is not over, and unless it must be brief, what has just
 * become known. May be empty. */
Words words_of_turn(const BjView *view, bool briefly);

/* How a finished round came out. */
Words words_of_result(const BjView *view);

/* How the only hand of a finished round fared, without the chips. */
Words words_of_lone_hand(const BjView *view);
