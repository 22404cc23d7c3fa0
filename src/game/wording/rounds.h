/* What the rail says of a round. Each sentence is a function of the view alone. */
#pragma once

#include "game/scene/words.h"

/* "First spot" */
const char *word_for_spot(int32_t spot);

/* "Pairs", "21+3" */
const char *word_for_side_bet(BjSideBet bet);

/* The engine's reason, less any advice to buy in where the player cannot. */
Words words_of_refusal(const BjMessage *why, bool has_buy_in);

/* What is being asked in a round that is not over, and unless it must be brief, what has just
 * become known. May be empty. */
Words words_of_turn(const BjView *view, bool briefly);

/* How a finished round came out. */
Words words_of_result(const BjView *view);
