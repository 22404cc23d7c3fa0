/* The hands of a finished round in one line: the player's, then the dealer's. */
#pragma once

#include "game/screen/frame.h"

/* The line is centred on `row.y`. One spot shows its cards, and several show each hand's total. */
void small_hands_draw(Frame *frame, const BjView *ending, StageRect row);

static inline bool has_several_spots(const BjView *ending)
{
    return ending->hands[0].spot != ending->hands[ending->hand_count - 1].spot;
}
