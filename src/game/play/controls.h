/* What a live table draws and says: its controls, its count and its prompts. */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"
#include "game/screen/message.h"

/* The chips or the moves, the bankroll and the count, for a LiveTable. */
void live_draw(void *table, Frame *frame);

/* chip_rack.c: the chips to bet with, in the middle of the bar. */
void chip_rack_draw(LiveTable *live, Frame *frame);

/* count_plate.c: the counter's figures, at a table with a cut card. */
void count_plate_draw(LiveTable *live, Frame *frame);

/* count_quiz.c: the bar while the count is being asked for: a few answers to click, or any to type.
 */
void count_quiz_draw(LiveTable *live, Frame *frame);

/* prompts.c: what the rail says at a live table. */

/* The prompt or the result, and the coach's word, for a LiveTable. */
void live_speak(void *table, Message *message);
