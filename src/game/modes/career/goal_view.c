#include "game/modes/career/goal_view.h"

#include "game/screen/page.h"
#include "game/screen/placed.h"

static const float SCORE_ROOM = 100;
static const float STANDING_WIDTH = 280;

Decor decor_of(RoomId room)
{
    static const Decor DECORS[ROOM_COUNT] = {
        [ROOM_BACK_ROOM] = DECOR_BACK_ROOM, [ROOM_RIVERBOAT] = DECOR_RIVERBOAT,
        [ROOM_NEON] = DECOR_NEON,           [ROOM_RIVIERA] = DECOR_RIVIERA,
        [ROOM_BOARDWALK] = DECOR_BOARDWALK, [ROOM_SALON] = DECOR_SALON,
        [ROOM_VAULT] = DECOR_VAULT};
    return DECORS[room];
}

Words words_of_reward(Reward reward)
{
    return words("%s", _(reward_info(reward)->name));
}

Words words_of_bets(RoomId room)
{
    const BjRules rules = room_rules(room);
    return words("Bets %s to %s", words_of_count(rules.min_bet).text,
                 words_of_count(rules.max_bet).text);
}

Words words_of_stake(const Career *career)
{
    return words("Give %s in the drill, and the house stakes you %s.",
                 words_of_things(STAKE_ANSWERS - career->stake_answers,
                                 career->stake_answers ? "more right answer" : "right answer")
                     .text,
                 words_of_count((int64_t)STAKE_BETS * room_rules(career->room).min_bet).text);
}

/* A goal whose run is complete cannot be lost, but is not awarded until the round ends. */
static bool is_pending(const Goal *goal, const GoalProgress *progress)
{
    return !progress->is_awarded && goal_is_won(goal, &progress->run);
}

/* The title, and after it the score or a star. */
static void draw_standing(Frame *frame, StagePoint at, float width, const Goal *goal,
                          const GoalProgress *progress)
{
    const StageColor color = progress->is_awarded ? COLOR_GOLD_LIGHT : COLOR_TEXT;
    at.x += 12 + stage_text(frame->picture, goal->title, at,
                            within(width - SCORE_ROOM, bold_text(17, color)));
    if (progress->is_awarded)
        page_icon(frame, "star", (StagePoint){at.x + 8, at.y - 1}, 20, COLOR_GOLD);
    else
        stage_text(frame->picture, words("%d / %d", progress->run.length, goal->length).text, at,
                   bold_text(17, COLOR_GOLD_LIGHT));
}

static void draw_task(Frame *frame, StagePoint at, float width, const Goal *goal,
                      const GoalProgress *progress)
{
    const bool waits = is_pending(goal, progress);
    stage_text(frame->picture, waits ? "Yours when the round ends" : goal->task, at,
               within(width, body_text(16, waits ? COLOR_GOLD_LIGHT : COLOR_DIM)));
}

void goal_draw(Frame *frame, StageRect area, const Goal *goal, const GoalProgress *progress)
{
    draw_standing(frame, (StagePoint){area.x, area.y + 12}, area.w, goal, progress);
    draw_task(frame, (StagePoint){area.x, area.y + 32}, area.w, goal, progress);
    page_meter(frame, (StageRect){area.x, area.y + 46, area.w, 4},
               progress->is_awarded ? 1 : (float)progress->run.length / (float)goal->length,
               progress->is_awarded ? COLOR_GOOD : COLOR_GOLD);
}

void goal_draw_line(Frame *frame, StageRect line, const Goal *goal, const GoalProgress *progress)
{
    const float middle = stage_centre(line).y;
    draw_standing(frame, (StagePoint){line.x, middle}, STANDING_WIDTH, goal, progress);
    draw_task(frame, (StagePoint){line.x + STANDING_WIDTH, middle}, line.w - STANDING_WIDTH, goal,
              progress);
}

void prize_draw(Frame *frame, StageRect area, Reward reward)
{
    if (reward == REWARD_NONE)
        thumbnail_chips(frame->picture, area, 0);
    else
        thumbnail_reward(frame->picture, area, reward);
}

void stars_draw(Frame *frame, StagePoint centre, float size, int32_t won)
{
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        page_icon(
            frame, "star",
            (StagePoint){centre.x + size * 1.1F * ((float)i - (ROOM_GOALS - 1) / 2.0F), centre.y},
            size, i < won ? COLOR_GOLD : 0xFF3C423FU);
}
