/* The daily shoe's pages. */
#pragma once

#include "career/daily.h"
#include "game/modes/daily/state.h"
#include "game/screen/frame.h"
#include "game/wording/dates.h"

/* A square for each round, in rows of `across`. The first `marked` show how they were played
 * (marks.c). */
StageNode *add_marks(StageNode *parent, const DailyTry *attempt, int32_t marked, int32_t across,
                     float most_pitch);

/* The score and each round's mark, to share. It names no card and no move. */
Words words_to_share(const DailyTry *attempt);

/* The page after a daily shoe: the score, and each mistake with its replay (review.c). */
void review_describe(Daily *daily, Frame *frame);
void daily_replay(void *state, int32_t round);

/* A month of daily shoes, each with its score. Any day up to today can be played (calendar.c). */
void calendar_describe(Daily *daily, Frame *frame);
void daily_leave_calendar(void *state, int32_t unused);
