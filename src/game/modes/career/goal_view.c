#include "game/modes/career/goal_view.h"

#include "game/screen/page.h"

static const float SCORE_ROOM = 80;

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
    const RewardInfo *info = reward_info(reward);
    return words("%s %s", info->name, reward_kind_name(info->kind));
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

void goal_draw(Frame *frame, StageRect area, const Goal *goal, const GoalProgress *progress)
{
    StagePicture *picture = frame->picture;
    const bool is_won = progress->is_awarded || goal_is_won(goal, &progress->run);
    const float line = area.y + 12;
    const float after = area.x + 12 +
                        stage_text(picture, goal->title, (StagePoint){area.x, line},
                                   within(area.w - SCORE_ROOM,
                                          bold_text(17, is_won ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    if (is_won)
        page_icon(frame, "star", (StagePoint){after + 8, line - 1}, 22, COLOR_GOLD);
    else
        stage_text(picture, words("%d / %d", progress->run.length, goal->length).text,
                   (StagePoint){after, line}, bold_text(17, COLOR_GOLD_LIGHT));
    stage_text(picture, goal->task, (StagePoint){area.x, line + 20},
               within(area.w, body_text(16, COLOR_DIM)));
    page_meter(frame, (StageRect){area.x, line + 34, area.w, 4},
               is_won ? 1 : (float)progress->run.length / (float)goal->length,
               is_won ? COLOR_GOOD : COLOR_GOLD);
}

void prize_draw(Frame *frame, StageRect area, Reward reward)
{
    if (reward == REWARD_NONE)
        vignette_chips(frame->picture, area, 0);
    else
        vignette_reward(frame->picture, area, reward);
}

void stars_draw(Frame *frame, StagePoint centre, float size, int32_t won)
{
    for (int32_t i = 0; i < ROOM_GOALS; i++)
        page_icon(
            frame, "star",
            (StagePoint){centre.x + size * 1.1F * ((float)i - (ROOM_GOALS - 1) / 2.0F), centre.y},
            size, i < won ? COLOR_GOLD : 0xFF3C423FU);
}
