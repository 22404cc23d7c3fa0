/* The Vault's question between rounds. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

bool count_check_is_due(const CareerPlay *play);

/* With what has been typed so far. */
Words count_check_question(const CareerPlay *play);

void count_check_draw(CareerPlay *play, Frame *frame);
