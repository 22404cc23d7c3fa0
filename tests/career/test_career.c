#include "bot.h"
#include "support/suite.h"

#include "career/career.h"

static const GradedDecision RIGHT = {.topics = 1U << TOPIC_DECISION};
static const GradedDecision WRONG = {
    .topics = 1U << TOPIC_DECISION, .faulty = 1U << TOPIC_DECISION, .cost = 0.2};

START_TEST(a_run_keeps_the_latest_deeds_that_are_within_the_allowance)
{
    const Goal goal = {.length = 5, .allowance = 1};
    GoalRun run = {0};
    static const unsigned FAULTS[] = {0, 1, 0, 1, 0, 0, 0, 1};
    static const uint8_t LENGTHS[] = {1, 2, 3, 2, 3, 4, 5, 5};
    for (size_t i = 0; i < sizeof LENGTHS; i++) {
        goal_note(&goal, &run, FAULTS[i]);
        ck_assert_uint_eq(run.length, LENGTHS[i]);
        ck_assert(goal_is_won(&goal, &run) == (i >= 6));
    }
}

START_TEST(a_hinted_decision_counts_for_nothing)
{
    Career career = {0};
    career_note_decision(&career, &RIGHT, 10);
    career_note_hint(&career);
    career_note_decision(&career, &RIGHT, 10);
    career_note_hint(&career);
    career_note_decision(&career, &WRONG, 10);
    ck_assert_uint_eq(career.goals[ROOM_BACK_ROOM][0].run.length, 1);
    ck_assert(career.tally.decisions == 1 && career.tally.hints == 2 && !career.tally.mistakes);
    career_note_decision(&career, &WRONG, 10);
    ck_assert_uint_eq(career.goals[ROOM_BACK_ROOM][0].run.length, 0);
    ck_assert_int_eq(career.tally.mistake_cost, 2);
}

START_TEST(a_hint_does_not_wipe_out_a_mistake_in_the_same_round)
{
    Career career = {.room = ROOM_NEON};
    const GoalRun *run = &career.goals[ROOM_NEON][2].run;
    career_note_hint(&career);
    career_note_decision(&career, &RIGHT, 10);
    career_end_round(&career);
    ck_assert_uint_eq(run->length, 0);
    career_note_decision(&career, &WRONG, 10);
    career_note_hint(&career);
    career_note_decision(&career, &RIGHT, 10);
    career_end_round(&career);
    ck_assert(run->length == 1 && goal_faults(run) == 20);
}

START_TEST(a_goal_is_paid_once_when_its_round_ends)
{
    Career career = {0};
    for (int i = 0; i < 8; i++)
        career_note_decision(&career, &RIGHT, 10);
    career_note_decision(&career, &WRONG, 10);
    ck_assert_int_eq(career_goals_won(&career, ROOM_BACK_ROOM), 0);
    const CareerNews news = career_end_round(&career);
    ck_assert(news.won[0] && !news.won[1] && !news.cleared_room && news.prize == 25);
    ck_assert_int_eq(career_end_round(&career).prize, 0);
    ck_assert(!career_is_open(&career, ROOM_RIVERBOAT));
}

START_TEST(a_drill_earns_a_stake_for_the_room)
{
    Career career = {.room = ROOM_RIVIERA};
    for (int i = 1; i < STAKE_ANSWERS; i++)
        ck_assert_int_eq(career_note_stake_answer(&career), 0);
    ck_assert_int_eq(career_note_stake_answer(&career), 250);
    ck_assert(career.tally.stakes == 1 && career.stake_answers == 0);
}

START_TEST(the_vault_asks_for_the_count_every_few_rounds)
{
    Career career = {.room = ROOM_VAULT};
    BjView view = {.hand_count = 1};
    for (int i = 0; i < ROUNDS_TO_A_CHECK; i++) {
        ck_assert(!career_checks_count(&career, &view));
        career_end_round(&career);
    }
    ck_assert(!career_checks_count(&career, &(BjView){.hand_count = 1, .shuffle_due = true}));
    ck_assert(career_checks_count(&career, &view));
    career_note_count_check(&career, &(GradedDecision){.topics = topic_bit(TOPIC_COUNT_CHECK)});
    ck_assert(!career_checks_count(&career, &view) && career.goals[ROOM_VAULT][0].run.length == 1);
}

START_TEST(the_chart_finishes_and_keeps_its_rewards_for_the_next_career)
{
    const Career career = bot_play(BOT_CHART, 1, 2500).career;
    ck_assert(career_is_finished(&career) && career_is_open(&career, ROOM_VAULT));
    for (Reward reward = REWARD_NONE + 1; reward < REWARD_COUNT; reward++)
        ck_assert(rewards_have(career.rewards, reward) == (room_of_reward(reward) != ROOM_VAULT));
    const Career again = career_begun_again(&career);
    ck_assert(career_rooms_cleared(&again) == 0 && again.tally.rounds == 0);
    ck_assert(again.rewards == career.rewards && again.finishes == 1);
    ck_assert_int_eq(again.fewest_rounds, career.tally.rounds);
}

START_TEST(one_who_counts_by_eye_clears_the_vault)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        const BotCareer played = bot_play(BOT_COUNTER, seed, 2500);
        ck_assert(career_is_cleared(&played.career, ROOM_VAULT));
        ck_assert(rewards_have(played.career.rewards, REWARD_FELT_VAULT));
        ck_assert_int_le(played.rounds_in[ROOM_VAULT], 400);
    }
}

START_TEST(playing_like_the_dealer_gets_nowhere)
{
    const Career career = bot_play(BOT_DEALER, 1, 500).career;
    ck_assert_int_lt(career.room, ROOM_NEON);
    ck_assert_int_gt(career.tally.mistakes, 50);
}

START_TEST(a_career_is_read_back_as_it_was_written)
{
    Career career = bot_play(BOT_CARELESS, 2, 100 + 200 * _i).career;
    career_note_decision(&career, &WRONG, 10);
    career_note_hint(&career);
    career_note_stake_answer(&career);
    career.is_welcomed[career.room] = career.is_finish_seen = true;
    FieldsText text, again;
    career_encode(&career, &text);
    Career read;
    ck_assert(career_decode(text.text, &read));
    ck_assert(read.room == career.room && read.rewards == career.rewards && read.is_hinted);
    ck_assert_mem_eq(&read.tally, &career.tally, sizeof career.tally);
    for (size_t i = 0; i < ROOM_GOALS; i++)
        ck_assert_uint_eq(read.goals[read.room][i].run.length,
                          career.goals[career.room][i].run.length);
    career_encode(&read, &again);
    ck_assert_str_eq(again.text, text.text);
}

START_TEST(unknown_fields_are_passed_over_and_impossible_ones_refused)
{
    Career career = {0};
    ck_assert(career_decode("rounds=7 penthouse.seated=1 back_room.soft.run=0,0", &career));
    ck_assert(career.tally.rounds == 7 && career.goals[ROOM_BACK_ROOM][2].run.length == 2);
    static const char *const BAD[] = {"rounds=-1",  "rounds=x",        "salon.seated=1",
                                      "mistakes=1", "stake_answers=5", "back_room.soft.run=0,,0"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        ck_assert_msg(!career_decode(BAD[i], &career), "%s", BAD[i]);
    ck_assert_int_eq(career.tally.rounds, 7);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_run_keeps_the_latest_deeds_that_are_within_the_allowance);
    tcase_add_test(tests, a_hinted_decision_counts_for_nothing);
    tcase_add_test(tests, a_hint_does_not_wipe_out_a_mistake_in_the_same_round);
    tcase_add_test(tests, a_goal_is_paid_once_when_its_round_ends);
    tcase_add_test(tests, a_drill_earns_a_stake_for_the_room);
    tcase_add_test(tests, the_vault_asks_for_the_count_every_few_rounds);
    tcase_add_test(tests, the_chart_finishes_and_keeps_its_rewards_for_the_next_career);
    tcase_add_test(tests, one_who_counts_by_eye_clears_the_vault);
    tcase_add_test(tests, playing_like_the_dealer_gets_nowhere);
    tcase_add_loop_test(tests, a_career_is_read_back_as_it_was_written, 0, 2);
    tcase_add_test(tests, unknown_fields_are_passed_over_and_impossible_ones_refused);
}
