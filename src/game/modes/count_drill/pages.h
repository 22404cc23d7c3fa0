/* A counting drill as it is drawn and told: its page, its bar and its verdicts. */
#pragma once

#include "game/modes/count_drill/practice.h"
#include "game/screen/message.h"

void pages_draw(Practice *practice, Frame *frame);

/* For a drill that is shown on a table. */
void pages_speak(const Practice *practice, Message *message);
