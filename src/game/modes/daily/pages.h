/* The daily shoe's pages. */
#pragma once

#include "career/daily.h"
#include "game/modes/daily/state.h"
#include "game/screen/frame.h"

/* Dates and round marks (marks.c). */

/* "December 2026", and "Friday 25 December 2026". */
Words words_of_month(Date date);
Words words_of_date(Date date);

/* Monday is 0. */
const char *word_for_weekday(int32_t weekday);

/* A square for each round, in rows of `across`. The first `marked` show how they were played. */
void marks_draw(Frame *frame, StageRect area, int32_t across, const DailyTry *attempt,
                int32_t marked);

/* The page after a daily shoe: the score, and each mistake with its replay (review.c). */
void review_draw(Daily *daily, Frame *frame);

/* A month of daily shoes, each with its score. Any day up to today can be played (calendar.c). */
void calendar_draw(Daily *daily, Frame *frame);
