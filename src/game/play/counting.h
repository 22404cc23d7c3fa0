/* The count at a live table, and the quiz on it. */
#pragma once

#include "game/play/state.h"

enum { QUIZ_ANSWERS = 5 };

/* Called whenever the table is calm. */
void counting_update(LiveTable *live);

/* Returns true, now and then, to ask for the count in place of a deal. */
bool counting_starts_quiz(LiveTable *live);
bool counting_is_quizzing(const LiveTable *live);

/* From the round before a quiz, or the answer would be there to read. */
bool counting_is_hidden(const LiveTable *live);

/* With as much of an answer as has been typed. */
Words counting_question(const LiveTable *live);
bool counting_take_input(LiveTable *live, const StageInput *input);

/* A handler for a control; the context is the table, and the count is in hundredths. */
void counting_answer_quiz(void *table, int32_t count);
