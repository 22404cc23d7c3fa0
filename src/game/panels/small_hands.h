/* The hands of a finished round in a row: the player's, then the dealer's. */
#pragma once

#include "game/screen/nodes.h"

/* One spot shows its cards, and several show each hand's total. */
StageNode *add_small_hands(StageNode *parent, const BjView *ending);

static inline bool has_several_spots(const BjView *ending)
{
    return ending->hands[0].spot != ending->hands[ending->hand_count - 1].spot;
}
