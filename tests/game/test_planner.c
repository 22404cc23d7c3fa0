#include "game/modes/planner/plan.h"
#include "game/player.h"
#include "game/sight.h"
#include "store/scratch.h"
#include "support/suite.h"

#include <blackjack/judge.h>

#include <math.h>
#include <unistd.h>

/* One deck dealt deep has a clear edge after few rounds. */
static Seating seating(void)
{
    return (Seating){.table = "shoe",
                     .buyin = "5000",
                     .folder = FOLDER,
                     .instant = true,
                     .rules = {"decks=1", "min_bet=10", "max_bet=200", "max_hands=1"}};
}

static const Plan *plan_of(const Player *player)
{
    return app_state_of(player->app, MODE_PLANNER);
}

static void fill_in(Player *player, const char *field, const char *text)
{
    click(player, field);
    press_key(player, STAGE_KEY_SELECT_ALL);
    paste(player, text);
}

static void enter(Player *player, const char *field, const char *text)
{
    fill_in(player, field, text);
    press(player, "\n");
}

static void expect_ramp(const Player *player, const char *text)
{
    ck_assert_str_eq(bj_ramp_text(plan_ramp(plan_of(player))).text, text);
    expect_said(picture_of(player), text);
}

static void change_by_hand(Player *player)
{
    enter(player, "Ramp", "0:1, 2:4, 4:8");
    click(player, "Raise 1");
    expect_ramp(player, "0:1,1:2,2:4,4:8");
    click(player, "Lower 0; Lower 4");
    expect_ramp(player, "0:0,1:2,2:4,4:7,5:8");
    expect_said(picture_of(player), "Watch");
    enter(player, "Ramp", "1:1,2:four");
    expect_said(picture_of(player), "\"four\" is not a whole number");
    enter(player, "Ramp", "1:10,2:200");
    expect_said(picture_of(player), "at most 20 times its minimum bet of 10");
    enter(player, "Ramp", "0:$10 1:$20 2:$200");
    expect_ramp(player, "0:1,1:2,2:20");
    enter(player, "Ramp", "0:$10 1:$25");
    expect_said(picture_of(player), "a multiple of the minimum, 10, and 25 is not");
    enter(player, "Ramp", "RC 0:1, RC 6:4");
    expect_said(picture_of(player), "running counts (RC)");
    fill_in(player, "Ramp", "0:1");
    press_key(player, STAGE_KEY_TAB);
    expect_said(picture_of(player), "Average bet 10");
}

static void change_the_bankroll(Player *player)
{
    fill_in(player, "Bankroll", "500");
    send_click_at(player, (StagePoint){400, 40});
    come_to_rest(player);
    ck_assert_int_eq(plan_bankroll(plan_of(player)), 500);
    fill_in(player, "Bankroll", "$1,000");
    press_key(player, STAGE_KEY_TAB);
    const double risk = bj_risk_of_ruin(&plan_of(player)->outlook, 100);
    ck_assert(risk > 0.1 && risk < 0.9);
    expect_said(picture_of(player), words("%.0f%% Risk of losing it all", 100 * risk).text);
    enter(player, "Bankroll", "2.5");
    click(player, "Bankroll up; Bankroll up; Bankroll down");
    ck_assert_int_eq(plan_bankroll(plan_of(player)), 1200);
}

static void spare_another_systems_ramp(Player *player)
{
    ck_assert(bj_ramp_parse("3:7", 3, &player->app->shell.ramps.of[1], NULL));
    click(player, "Menu; Open Counting; Open System; System ko; Close");
    expect_said(picture_of(player), "KO with");
    expect_ramp(player, "3:7");
    click(player, "Menu; Open Counting; Open System; System hi-lo; Close");
}

/* All in one, since the simulation is the slow part. */
START_TEST(a_plan_is_found_changed_kept_and_practised)
{
    Player *player = sit_down(seating());
    click(player, "Menu; Open Counting; Open Planner");
    const BjRamp best = *plan_ramp(plan_of(player));
    const double score = plan_of(player)->outlook.score;
    ck_assert(bj_ramp_bet(&best, -2) == 1 && bj_ramp_bet(&best, 20) == 12 && score > 20);

    change_by_hand(player);
    ck_assert_double_lt(plan_of(player)->outlook.score, score);
    click(player, "Best ramp");
    expect_ramp(player, bj_ramp_text(&best).text);
    change_the_bankroll(player);
    reach_by_keys(player, "Spread down");
    ck_assert_int_eq(bj_ramp_bet(plan_ramp(plan_of(player)), 20), 10);
    spare_another_systems_ramp(player);
    enter(player, "Bankroll", "6000");
    fill_in(player, "Ramp", "1:1 3:10"); /* and no Enter */
    click(player, "Practise");
    expect_said(picture_of(player), "The plan is for 6,000 chips, and you have 5,000");
    ck_assert_int_eq(shell_setting(&player->app->shell, SETTING_JUDGED_BY), BJ_BY_THE_COUNT);
    leave(player);

    player = sit_down(seating());
    ck_assert_str_eq(bj_ramp_text(&player->app->shell.ramps.of[0]).text, "1:1,3:10");
    click(player, "Menu; Open Counting");
    expect_said(picture_of(player), "Your ramp bets 10 to 100");
    leave(player);
}
END_TEST

START_TEST(the_work_is_in_the_background_and_a_rough_ramp_is_not_kept)
{
    Seating threaded = seating();
    threaded.threaded = true;
    /* An input or a tick takes in one batch at most. At a tick a frame, the test therefore stops
     * well short of a quarter of them, however fast the worker is. */
    threaded.frames_per_second = STAGE_TICKS_PER_SECOND;
    Player *player = sit_down(threaded);
    click(player, "Menu; Open Counting");
    send_click(player, "Open Planner");
    next_frame(player);
    while (simulation_rounds(&plan_of(player)->simulation) == 0) {
        usleep(10000);
        send_input(player, (StageInput){.kind = STAGE_INPUT_WAKE});
        next_frame(player);
    }
    expect_said(picture_of(player), "simulated so far");
    ck_assert(plan_ramp(plan_of(player))->step_count > 1 && !can_click(player, "Practise"));
    ck_assert_uint_eq(player->app->shell.ramps.of[0].step_count, 0);
    leave(player);
}
END_TEST

START_TEST(the_forecast_is_normal_far_from_ruin_and_stops_at_it)
{
    static Graph graph;
    forecast_fill(&graph, 1e6, 0.02, 3);
    const int32_t last = graph.count - 1;
    const double rounds = (double)graph.rounds[last];
    ck_assert_double_eq(graph.chips[CURVE_TOP][0], 1e6);
    ck_assert_double_eq_tol(graph.chips[CURVE_MAIN][last], 1e6 + 0.02 * rounds, 1);
    ck_assert_double_eq_tol(graph.chips[CURVE_TOP][last] - graph.chips[CURVE_MAIN][last],
                            1.644854 * 3 * sqrt(rounds), 1);

    /* Few would be behind in the end, but more than one in twenty are ruined on the way. */
    forecast_fill(&graph, 300, 0.02, 3);
    ck_assert(graph.chips[CURVE_BOTTOM][last] == 0 && graph.chips[CURVE_MAIN][last] > 300);
    forecast_fill(&graph, 1e9, -1, 1);
    ck_assert_double_eq_tol(graph.chips[CURVE_MAIN][last], 1e9 - rounds, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_test(tests, a_plan_is_found_changed_kept_and_practised);
    tcase_add_test(tests, the_work_is_in_the_background_and_a_rough_ramp_is_not_kept);
    tcase_add_test(tests, the_forecast_is_normal_far_from_ruin_and_stops_at_it);
}
