/* How goals, rooms and rewards are shown, on the strip and on the pages. */
#pragma once

#include "career/career.h"
#include "game/scene/drawing/thumbnails.h"
#include "game/screen/frame.h"

#define SHADE_OF_LOCKED 0xA8090C0BU

Decor decor_of(RoomId room);

/* "Lantern card back" */
Words words_of_reward(Reward reward);

/* "Bets 5 to 50" */
Words words_of_bets(RoomId room);

/* How many more right answers a broke player needs in the drill, and the stake that they earn. */
Words words_of_stake(const Career *career);

/* Draws a goal's title, progress, task and meter, in about 56 units of height. */
void goal_draw(Frame *frame, StageRect area, const Goal *goal, const GoalProgress *progress);

/* The same with no meter, on one line. */
void goal_draw_line(Frame *frame, StageRect line, const Goal *goal, const GoalProgress *progress);

/* A picture of the reward; for REWARD_NONE, of plain chips. */
void prize_draw(Frame *frame, StageRect area, Reward reward);

/* A star for each of the room's goals, lit if it is won. */
void stars_draw(Frame *frame, StagePoint centre, float size, int32_t won);
