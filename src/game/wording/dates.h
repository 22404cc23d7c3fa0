/* Dates in the player's language. Names and order come from the catalogue, not from a locale. */
#pragma once

#include "career/date.h"
#include "game/scene/words.h"

/* "25 December" */
Words words_of_day(Date date);

/* "Friday 25 December 2026" */
Words words_of_date(Date date);

/* "December 2026" */
Words words_of_month(Date date);

/* "25 Dec, 18:05" in the local zone, for seconds since 1970. Empty if that is no date. */
Words words_of_time(int64_t seconds);

/* "Monday" and "Mon", for 0. */
const char *word_for_weekday(int32_t weekday);
const char *word_for_short_weekday(int32_t weekday);
