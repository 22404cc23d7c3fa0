/* A won goal, a cleared room and the finish, each celebrated once its round has been seen. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"

static inline bool award_is_due(const CareerPlay *play)
{
    return play->news.prize > 0;
}

/* Called whenever the table is calm. */
void award_attend(CareerPlay *play);

void award_draw(CareerPlay *play, Frame *frame);
