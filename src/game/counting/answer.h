/* A number given in answer to a question, by the keyboard or by a row of keys in the bar. */
#pragma once

#include "game/screen/widgets.h"

/* All zeros is an empty answer. It keeps whatever is typed, so that a stray letter is shown and
 * refused. */
typedef struct {
    char text[10];
} Answer;

/* Returns whether the input was typing. Text arrives only if the picture calls
 * stage_expect_text. */
bool answer_take_input(Answer *answer, const StageInput *input);

/* Parses the answer. Returns an error message, which is empty on success. */
Words answer_read(const Answer *answer, double *number);

/* The answer for display, with a proper minus sign. */
Words answer_words(const Answer *answer);

/* Draws the keypad across the middle of the bar, and calls stage_expect_text. */
void answer_draw_keys(Answer *answer, Frame *frame);
