/* What the library and the store say, in the player's language and with its form of numbers. What
 * was typed is quoted as it was. */
#pragma once

#include "game/scene/words.h"
#include "store/failure.h"

#include <blackjack/coach.h>

Words words_of_refusal(const BjMessage *why);
Words words_of_reason(const BjReason *reason);
Words words_of_failure(const Failure *failure);
