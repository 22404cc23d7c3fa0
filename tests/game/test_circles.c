/* Betting at a table with several circles. */
#include "game/player.h"
#include "game/sight.h"
#include "store/scratch.h"
#include "support/suite.h"

static const char FULL_BETS[] = "25 pairs=5 21+3=5 / 50 pairs=5 21+3=10 / 15 pairs=1 21+3=5";

static Player *sit_at_atlantic(const char *buyin)
{
    return sit_down((Seating){.table = "atlantic", .buyin = buyin, .instant = true});
}

/* With no neighbours, so that the cards go where they are meant to. */
static Player *sit_alone(const char *cards, const char *buyin)
{
    return sit_down((Seating){cards, "atlantic", {"neighbours=0"}, buyin, .instant = true});
}

static void expect_bets(const Player *player, const char *text)
{
    const BjBets bets = bets_of(player);
    ck_assert_str_eq(bj_bets_text(&bets).text, text);
}

static void bet_by_mouse(Player *player)
{
    click(player, "Clear; Chip 25; Spot 1; Spot 2; Spot 2");
    drag(player, "Chip 5", "Spot 1 pairs");
    click(player, "Spot 1 21+3; Spot 2 pairs; Spot 2 21+3; Chip 5; Spot 3; Spot 3 21+3");
    drag(player, "Chip 1", "Spot 3 pairs");
}

static void bet_by_keys(Player *player)
{
    static const char *const AMOUNTS[] = {"50", "10", "", "15", "5", "", "25", "5", "5"};
    for (int32_t i = 0; i < LENGTH(AMOUNTS); i++) {
        press(player, AMOUNTS[i]);
        press_key(player, STAGE_KEY_RIGHT);
    }
    /* These lie to the left of their spots, which had no bet when they were passed. */
    static const char *const PAIRS[] = {"1", "5"};
    for (int32_t i = 0; i < LENGTH(PAIRS); i++) {
        for (int32_t step = 0; step < 2 + i; step++)
            press_key(player, STAGE_KEY_RIGHT);
        press(player, PAIRS[i]);
    }
}

/* Uses every move in time. */
static int32_t next_move(const BjView *view, int32_t round)
{
    const int points = view->hands[view->active].total.points;
    const bool wanted[] = {round % 2, true, true, points / 2 == 5, points == 16, points < 15, true};
    static const BjCommandKind MOVES[] = {BJ_INSURE,    BJ_DECLINE, BJ_SPLIT, BJ_DOUBLE,
                                          BJ_SURRENDER, BJ_HIT,     BJ_STAND};
    int32_t index = 0;
    while (!wanted[index] || !bj_moves_have(view->legal, MOVES[index]))
        index++;
    return index;
}

START_TEST(twenty_rounds_on_three_spots_with_side_bets)
{
    static const char *const NAMES[] = {"Insure",    "Decline", "Split", "Double",
                                        "Surrender", "Hit",     "Stand"};
    static const char *const KEYS[] = {"y", "n", "p", "d", "r", "h", "s"};
    void (*const act)(Player *, const char *) = _i ? press : click;
    Player *player = sit_at_atlantic("10000");
    (_i ? bet_by_keys : bet_by_mouse)(player);
    BjTenths funds = view_of(player).funds;
    for (int32_t round = 0; round < 20; round++) {
        expect_bets(player, FULL_BETS);
        act(player, _i ? "\n" : "Deal");
        BjView view = view_of(player);
        for (; view.phase != BJ_PHASE_BETTING; view = view_of(player))
            act(player, (_i ? KEYS : NAMES)[next_move(&view, round)]);
        const BjBets dealt = bj_view_bets(&view);
        ck_assert_str_eq(bj_bets_text(&dealt).text, FULL_BETS);
        expect_said(picture_of(player), "Side bets");
        funds += view.net;
        expect_chips(player, bj_amount_text(funds).text);
    }
    Statistics figures = statistics_of(app_session(player->app), SCOPE_ALL_TIME);
    ck_assert_int_eq(figures.results.rounds, 20);
    statistics_free(&figures);

    const BjView last = view_of(player);
    click(player, "Menu; Open History; Round 20");
    ck_assert(can_click(player, "Again"));
    ck_assert_str_eq(words_of_result(&app_showing(player->app).top->scene.view).text,
                     words_of_result(&last).text);
    for (int32_t i = 0; i < last.rules.neighbours; i++)
        ck_assert_mem_eq(app_showing(player->app).top->scene.view.neighbours[i].hands[0].cards,
                         last.neighbours[i].hands[0].cards, last.neighbours[i].hands[0].count);
    leave(player);
}
END_TEST

START_TEST(chips_come_off_again)
{
    Player *player = sit_at_atlantic("1000");
    click(player, "Chip 100; Chip 1; Spot 2 pairs");
    expect_bets(player, "- / 116 pairs=1");
    right_click(player, "Spot 2");
    right_click(player, "Spot 2");
    expect_bets(player, "- / 110 pairs=1");
    drag(player, "Spot 2", "Spot 3");
    expect_bets(player, "- / - / 110 pairs=1");
    drag(player, "Spot 3", NULL);
    expect_bets(player, "");
    click(player, "Undo; Undo");
    expect_bets(player, "- / 110 pairs=1");
    drag(player, "Chip 25", NULL);
    click(player, "Spot 2 21+3");
    press_key(player, STAGE_KEY_DELETE);
    press_key(player, STAGE_KEY_LEFT);
    press_key(player, STAGE_KEY_LEFT);
    press_key(player, STAGE_KEY_DOWN);
    expect_bets(player, "- / 110");
    leave(player);
}
END_TEST

static float chosen_circles_x(const Player *player)
{
    const Scene *scene = &app_showing(player->app).top->scene;
    return layout_betting_circle(&scene->layout, &scene->view.rules, scene->chosen).site.at.x;
}

START_TEST(the_arrows_go_the_way_that_they_point)
{
    Player *player = sit_at_atlantic("1000");
    for (int32_t step = 0; step < CIRCLES / 2; step++) {
        const float before = chosen_circles_x(player);
        press_key(player, _i ? STAGE_KEY_RIGHT : STAGE_KEY_LEFT);
        ck_assert(_i ? chosen_circles_x(player) > before : chosen_circles_x(player) < before);
    }
    leave(player);
}
END_TEST

START_TEST(a_refusal_writes_its_figures_as_the_felt_does)
{
    Player *player = sit_at_atlantic("10000");
    press(player, "5000");
    expect_said(picture_of(player), "takes bets from 15 to 2,000.");
    press(player, "0000");
    expect_said(picture_of(player), "50000000 is too large. Give a whole number from 15 to 2,000.");
    paste(player, "x 1234");
    expect_said(picture_of(player), "\"x 1234\"");
    leave(player);
}
END_TEST

START_TEST(no_circle_takes_more_than_it_may)
{
    Player *player = sit_at_atlantic("50");
    ck_assert(!can_click(player, "Spot 1 pairs"));
    drag(player, "Chip 5", "Spot 1 pairs");
    expect_said(picture_of(player), "needs a bet");
    drag(player, "Chip 100", "Spot 2 pairs");
    expect_bets(player, "- / 15 pairs=15");
    click(player, "Chip 25");
    expect_said(picture_of(player), "no more than its spot's bet");
    click(player, "Spot 1");
    expect_bets(player, "20 / 15 pairs=15");
    ck_assert(!can_click(player, "Spot 3") && !can_click(player, "Chip 1"));
    leave(player);
}
END_TEST

START_TEST(a_bet_that_cannot_be_repeated_loses_its_side_bets_first)
{
    Player *player = sit_alone("TS TH 9 6C 6D TD", "81");
    press(player, "20");
    press_key(player, STAGE_KEY_RIGHT);
    press(player, "1");
    drag(player, "Spot 2", "Spot 1");
    drag(player, "Chip 10", "Spot 3");
    press(player, "20\nss");
    expect_bets(player, "20 / - / 20");
    expect_said(picture_of(player), "drops to 40");
    leave(player);
}
END_TEST

START_TEST(each_spot_is_asked_about_insurance)
{
    Player *player = sit_alone("A T A K 9 7", "1000");
    click(player, "Clear; Chip 100; Chip 25; Spot 1; Deal");
    expect_said(
        picture_of(player),
        "Hand 1 of 2. Even money? Insure for 12.5 to win 25 for certain, or decline to win 37.5");
    click(player, "Decline");
    expect_said(picture_of(player), "Hand 2 of 2. Insurance, for 62.5?");
    click(player, "Insure");
    expect_said(picture_of(player), "insurance loses 62.5");
    click(player, "Stand");
    expect_said(picture_of(player),
                "Dealer has 18. Both hands win. Insurance loses 62.5. You win 100 in all.");
    leave(player);
}
END_TEST

START_TEST(a_won_side_bet_shows_its_amount_until_its_circle_is_chosen)
{
    Player *player = sit_alone("8S TH 8D 9C", "1000");
    click(player, "Spot 2 pairs; Deal");
    ck_assert_ptr_nonnull(find_label(picture_of(player), "+60"));
    click(player, "Stand");
    ck_assert_ptr_nonnull(find_label(picture_of(player), "+60"));
    click(player, "Spot 2 pairs");
    ck_assert(!find_label(picture_of(player), "+60") && find_label(picture_of(player), "10"));
    leave(player);
}
END_TEST

START_TEST(a_natural_that_waits_reads_as_a_blackjack)
{
    Player *player = sit_alone(_i ? "A 9 6 K 9 T" : "A 9 6 A 9 T K K", "1000");
    click(player, _i ? "Spot 1; Deal" : "Spot 1; Deal; Split");
    ck_assert(can_click(player, "Stand"));
    ck_assert_int_eq(find_label(picture_of(player), "Blackjack") != NULL, _i);
    leave(player);
}
END_TEST

START_TEST(a_result_stands_alone_until_the_bet_is_touched)
{
    Player *player = sit_alone("TS TH 9 6C 6D TD", "1000");
    click(player, "Spot 1; Deal; Stand; Stand");
    ck_assert(!says(picture_of(player), "Your bets come to"));
    click(player, "Spot 2");
    expect_said(picture_of(player), "Second spot: 15. Your bets come to 30.");
    leave(player);
}
END_TEST

START_TEST(a_dragged_stack_leaves_its_circle)
{
    Player *player = sit_at_atlantic("1000");
    press(player, "37");
    const StagePoint circle = stage_centre(control_named(player, "Spot 2")->area);
    send_input(player, (StageInput){.kind = STAGE_INPUT_PRESS, .at = circle});
    send_input(player, (StageInput){.kind = STAGE_INPUT_MOVE, .at = {circle.x, 100}});
    come_to_rest(player);
    ck_assert_ptr_null(find_label(picture_of(player), "37"));
    press_key(player, STAGE_KEY_ESCAPE);
    ck_assert_ptr_nonnull(find_label(picture_of(player), "37"));
    expect_bets(player, "- / 37");
    leave(player);
}
END_TEST

static uint64_t ticks_to_deal(bool hurried)
{
    Player *player = sit_down((Seating){"2 2 T 2 2 9 3 3 T 3 3 8", "atlantic", .buyin = "100"});
    const uint64_t start = player->app->shell.tick;
    send_click(player, "Deal");
    next_frame(player);
    if (hurried)
        send_click_at(player, (StagePoint){400, 200});
    while (!can_click(player, "Hit"))
        next_frame(player);
    const uint64_t ticks = player->app->shell.tick - start;
    ck_assert_int_eq(view_of(player).hands[0].count, 2);
    leave(player);
    return ticks;
}

START_TEST(a_click_hurries_the_neighbours_and_plays_no_move)
{
    ck_assert_uint_lt(3 * ticks_to_deal(true), ticks_to_deal(false));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, twenty_rounds_on_three_spots_with_side_bets, 0, 2);
    tcase_add_test(tests, chips_come_off_again);
    tcase_add_loop_test(tests, the_arrows_go_the_way_that_they_point, 0, 2);
    tcase_add_test(tests, a_refusal_writes_its_figures_as_the_felt_does);
    tcase_add_test(tests, no_circle_takes_more_than_it_may);
    tcase_add_test(tests, a_bet_that_cannot_be_repeated_loses_its_side_bets_first);
    tcase_add_test(tests, each_spot_is_asked_about_insurance);
    tcase_add_test(tests, a_won_side_bet_shows_its_amount_until_its_circle_is_chosen);
    tcase_add_loop_test(tests, a_natural_that_waits_reads_as_a_blackjack, 0, 2);
    tcase_add_test(tests, a_result_stands_alone_until_the_bet_is_touched);
    tcase_add_test(tests, a_dragged_stack_leaves_its_circle);
    tcase_add_test(tests, a_click_hurries_the_neighbours_and_plays_no_move);
}
