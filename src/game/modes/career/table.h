/* The career at its table: the goals along the top, the controls, and the rail's words. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/message.h"

void career_draw_goals(CareerPlay *play, Frame *frame);
void career_draw_controls(CareerPlay *play, Frame *frame);
void career_speak(CareerPlay *play, Message *message);

/* Whether the bar has the usual chips or moves. */
bool career_is_playing(const CareerPlay *play);
