/* The coach's part in the live game: hints, warnings, verdicts, the count and its quiz. */
#pragma once

#include "game/state.h"

enum { QUIZ_ANSWERS = 5 };

/* Sets the advice going as soon as there is a decision, so it is ready when the cards land. */
void coaching_prepare(Game *game);

/* Called whenever the table is calm. */
void coaching_attend(Game *game);

bool coaching_hint_is_wanted(const Game *game);

/* The advice to show now, or NULL. */
const BjAdvice *coaching_hint(Game *game);

/* Returns true, once, to hold back a move that the player asked to be warned of. */
bool coaching_warns(Game *game, BjCommandKind move);
void coaching_judge(Game *game, const Decision *decision);

/* The warning, or the price of the last move if it was a mistake; otherwise empty. */
Words coaching_remark(Game *game);

/* Returns true, now and then, to ask for the count in place of a deal. */
bool coaching_starts_quiz(Game *game);
bool coaching_is_quizzing(const Game *game);

/* From the round before a quiz, or the answer would be there to read. */
bool coaching_hides_count(const Game *game);

/* Handlers for controls; the context is the game. */
void coaching_ask_hint(void *context, int32_t unused);
void coaching_answer_quiz(void *context, int32_t count);
