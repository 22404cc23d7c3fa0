/* The messages on the rail about a round. Each is a function of the view alone. */
#pragma once

#include "game/scene/words.h"

/* "First spot" */
const char *word_for_spot(int32_t spot);

/* "Pairs", "21+3" */
const char *word_for_side_bet(BjSideBet bet);

/* Replaces the engine's message for BJ_ERROR_NOT_ENOUGH_CHIPS, which assumes that the player can
 * buy in. `bet` matters only for BJ_BET. */
Words words_of_shortfall(const BjView *view, BjCommandKind move, BjTenths bet, bool has_buy_in);

/* The prompt for a round in progress. Unless `briefly`, it adds news such as a side bet's win. May
 * be empty. */
Words words_of_turn(const BjView *view, bool briefly);

/* How a finished round came out. */
Words words_of_result(const BjView *view);

/* The outcome of a finished one-hand round, without the amount. */
Words words_of_lone_hand(const BjView *view);

/* What the dealer ended a round with. */
Words words_of_dealers_hand(const BjView *view);
