/* Quick estimates of how a decisive round will end, for those who play to the standings. They draw
 * from an endless shoe, in which the players' hands are independent once the dealer's is given. */
#pragma once

#include "analysis/tournament/situation.h"

/* Fills in `endings`, from the rules and the strategy. */
void forecast_prepare(BjRivals *rivals);

/* What the player's bet is worth once everybody has bet: about the chance of a safe place. */
float forecast_bet(const Contest *contest, uint8_t player);

/* `by_chart`, unless another legal move is clearly worth more. */
BjCommandKind forecast_move(const Situation *situation, uint8_t player, BjMoves legal,
                            BjCommandKind by_chart);
