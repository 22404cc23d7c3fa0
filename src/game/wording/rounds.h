/* What the rail says of a round. Each sentence is a function of the view alone. */
#pragma once

#include "game/scene/words.h"

/* "First spot" */
const char *word_for_spot(int32_t spot);

/* "Pairs", "21+3" */
const char *word_for_side_bet(BjSideBet bet);

/* What is being asked, or has just become known, in a round that is not over. May be empty. */
Words words_of_turn(const BjView *view);

/* How a finished round came out. */
Words words_of_result(const BjView *view);
