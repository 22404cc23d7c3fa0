/* How the daily shoe's dates and rounds are shown. */
#pragma once

#include "career/daily.h"
#include "game/screen/frame.h"

/* "December 2026", and "Friday 25 December 2026". */
Words words_of_month(Date date);
Words words_of_date(Date date);

/* Monday is 0. */
const char *word_for_weekday(int32_t weekday);

/* A square for each round, in rows of `across`. The first `marked` show how they were played. */
void marks_draw(Frame *frame, StageRect area, int32_t across, const DailyTry *attempt,
                int32_t marked);
