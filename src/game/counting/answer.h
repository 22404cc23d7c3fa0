/* A number given in answer to a question, by the keyboard or by a row of keys in the bar. */
#pragma once

#include "game/screen/widgets.h"

/* All zeros is nothing yet. It keeps whatever is typed, so that a stray letter is seen and refused.
 */
typedef struct {
    char text[10];
} Answer;

/* Returns whether it was typing. The picture must say that text is expected. */
bool answer_take_input(Answer *answer, const StageInput *input);

/* Why it is no number; empty if it is one. */
Words answer_read(const Answer *answer, double *number);

/* With a proper minus sign. */
Words answer_words(const Answer *answer);

/* The keys, across the middle of the bar. It expects text too. */
void answer_draw_keys(Answer *answer, Frame *frame);
