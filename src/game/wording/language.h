/* The language that the window speaks. Each has a catalogue in the assets' folder `locale`. */
#pragma once

#include "game/scene/words.h"

/* Chooses by a tag such as "de" or "de_AT", or with NULL by LANGUAGE, LC_ALL, LC_MESSAGES and LANG,
 * and then it is English if they name no known language. `folder` is the assets'. An unknown tag
 * gives false, and no change. The C library's own number formats never change. */
bool language_choose(const char *tag, const char *folder);

/* The tag of the language in use: "en" until another is chosen. */
const char *language_chosen(void);

/* The known tags: "en, de, es". */
Words language_list(const char *folder);
