/* The career's table and pages. */
#pragma once

#include "game/modes/career/state.h"
#include "game/screen/frame.h"
#include "game/screen/message.h"

/* table.c: the career at its table: the goals along the top, the controls, and the rail's words. */
void career_draw_goals(CareerPlay *play, Frame *frame);
void career_draw_controls(CareerPlay *play, Frame *frame);
void career_speak(CareerPlay *play, Message *message);

/* Whether the bar has the usual chips or moves. */
bool career_is_playing(const CareerPlay *play);

/* count_check.c: the Vault's question between rounds. */
bool count_check_is_due(const CareerPlay *play);

/* With what has been typed so far. */
Words count_check_question(const CareerPlay *play);

void count_check_draw(CareerPlay *play, Frame *frame);

/* award.c: a won goal, a cleared room and the finish, each celebrated once its round has been seen.
 */
static inline bool award_is_due(const CareerPlay *play)
{
    return play->news.prize > 0;
}

/* Called whenever the table is calm. */
void award_update(CareerPlay *play);

void award_draw(CareerPlay *play, Frame *frame);

/* room.c: the page of one room: what it teaches, asks and gives. The Vault has a second, for its
 * indices.
 */
void room_draw(CareerPlay *play, Frame *frame);
void indices_draw(CareerPlay *play, Frame *frame);

/* rooms.c: the page of all the rooms. */
void rooms_draw(CareerPlay *play, Frame *frame);

/* summary.c: the career's record, which is its finish once the last room is cleared, and beginning
 * again. */
void summary_draw(CareerPlay *play, Frame *frame);
void begin_again_draw(Frame *frame);
