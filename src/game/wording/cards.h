/* Cards by name. */
#pragma once

#include "game/scene/words.h"

/* "jack" */
const char *word_for_rank(BjRank rank);

/* "jack of hearts" */
Words words_of_card(BjCard card);
