/* What the rail says at a live table. */
#pragma once

#include "game/screen/message.h"

/* The prompt or the result, and the coach's word, for a LiveTable. */
void live_speak(void *table, Message *message);
