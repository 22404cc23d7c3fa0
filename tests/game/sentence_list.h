/* What the game says, kept in files of a sentence to a line, where it can be read. A # there stands
 * for any number. What a list lacks is printed, ready to be added to it. */
#pragma once

#include "game/scene/words.h"

typedef struct SentenceList SentenceList;

/* The name is that of a file in this folder. */
SentenceList *list_read(const char *name);
void list_free(SentenceList *list);

/* Takes the first sentence off a text. A label is all one. */
Words take_sentence(const char **text);

Words without_numbers(const char *sentence);

/* Returns whether the list has it, and notes that it was said. */
bool list_tick_off(SentenceList *list, const char *sentence);

/* The same, but one that is missing is printed as it is given, and will fail the test. */
void list_expect(SentenceList *list, const char *sentence);

/* All that was expected must be in the list, and all in the list must have been said. Frees it. */
void list_expect_no_difference(SentenceList *list);
