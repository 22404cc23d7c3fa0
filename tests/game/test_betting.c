/* Buying in, betting and playing, and the faults that other games have shipped. */
#include "game/player.h"
#include "game/sight.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Each from 100 chips, at a bet of 10. */
static const struct {
    const char *cards, *table, *keys;
    const char *chips, *shown;
    BjPhase phase;
} ROUNDS[] = {
    {"5 9 A 8 A 5", "casino", "hh", "90", "12", BJ_PHASE_PLAYING},
    {"A T A 7 A 6", "casino", "hhs", "110", "19", BJ_PHASE_BETTING},
    {"T T 2 4 T", "casino", "s", "110", "Bust", BJ_PHASE_BETTING},
    {"A K K A", "casino", "", "100", "Push", BJ_PHASE_BETTING},
    {"A K K A", "classic", "", "115", "+15", BJ_PHASE_BETTING},
    {"A 9 A 9 K 9", "casino", "p", "120", "+10", BJ_PHASE_BETTING},
    {"6 9 6 8 A", "casino", "hp", "90", "13", BJ_PHASE_PLAYING},
    {"K 6 Q T", "casino", "", "90", "Split", BJ_PHASE_PLAYING},
    {"T A 9 K", "casino", "y", "100", "Insurance", BJ_PHASE_BETTING},
    {"T A 6 7", "casino", "h", "90", "Decline", BJ_PHASE_INSURANCE},
};

START_TEST(a_round_ends_as_it_should)
{
    Player *player = sit_down((Seating){ROUNDS[_i].cards, ROUNDS[_i].table, .buyin = "100"});
    press(player, words("10\n%s", ROUNDS[_i].keys).text);
    expect_chips(player, ROUNDS[_i].chips);
    expect_said(picture_of(player), ROUNDS[_i].shown);
    const BjView view = view_of(player);
    ck_assert_int_eq(view.phase, ROUNDS[_i].phase);
    for (BjCommandKind move = BJ_BET; move <= BJ_DECLINE; move++)
        ck_assert(can_click(player, word_for_move(move)) == bj_moves_have(view.legal, move));
    leave(player);
}
END_TEST

START_TEST(a_bet_outside_the_limits_deals_nothing)
{
    static const char *const BETS[] = {"0", "26", "50", "251", "99999999999999"};
    Player *player = sit_down((Seating){"T 9 6 8", .buyin = "1000"});
    for (int32_t i = 0; i < LENGTH(BETS); i++) {
        press(player, words("c%s\n", BETS[i]).text);
        ck_assert_msg(view_of(player).hand_count == 0, "A bet of %s was dealt", BETS[i]);
        expect_said(picture_of(player), i == 0 ? "bet" : "25");
    }
    press(player, "c26");
    press_key(player, STAGE_KEY_BACKSPACE);
    press(player, "4");
    press_key(player, STAGE_KEY_UP);
    press_key(player, STAGE_KEY_UP);
    press(player, "\n");
    expect_chips(player, "975");
    leave(player);
}
END_TEST

START_TEST(the_opening_bet_is_the_next_bet)
{
    Player *player = sit_down((Seating){"6 6 5 T 9 T  T 9 6 8", .buyin = "100"});
    click(player, "Chip 25; Deal; Double");
    expect_chips(player, "150");
    press(player, "\n");
    expect_chips(player, "125");
    leave(player);
}
END_TEST

START_TEST(dealing_while_a_card_moves_cancels_no_loss)
{
    Player *player = sit_down((Seating){"T 9 6 8 T", .buyin = "100"});
    press(player, "10");
    const StagePoint deal = stage_centre(control_named(player, "Deal")->area);
    press(player, "\n");
    send_key(player, 'h');
    for (next_frame(player); !app_is_idle(player->app); next_frame(player)) {
        send_key(player, STAGE_KEY_ENTER);
        send_click_at(player, deal);
    }
    come_to_rest(player);
    expect_chips(player, "90");
    ck_assert_int_eq(view_of(player).hands[0].outcome, BJ_OUTCOME_BUST);
    leave(player);
}
END_TEST

START_TEST(a_double_click_or_a_held_key_is_one_move)
{
    Player *player = sit_down((Seating){"2 9 2 8 2 2 2 2", .buyin = "100", .instant = _i});
    press(player, "\n");
    for (int frame = 0; frame < 3; frame++) {
        send_click(player, "Hit");
        send_key(player, 'h');
        next_frame(player);
    }
    for (int frame = 0; frame < 40; frame++) {
        send_input(player, (StageInput){.kind = STAGE_INPUT_KEY, .key = 'h', .repeated = true});
        next_frame(player);
    }
    ck_assert_int_eq(view_of(player).hands[0].count, 3);
    leave(player);
}
END_TEST

START_TEST(clicking_on_to_hurry_leaves_the_next_bet_alone)
{
    Player *player = sit_down((Seating){"T 9 T 8", .buyin = "100"});
    const StagePoint at = stage_centre(control_named(player, "Chip 10")->area);
    press(player, "\n");
    ck_assert(stage_contains(control_named(player, "Stand")->area, at));
    send_click_at(player, at);
    come_to_rest(player);
    ck_assert_str_eq(stage_ui_pointed_at(&player->app->shell.ui)->name.text, "Chip 10");
    for (int clicks = 0; clicks < 3; clicks++) {
        send_input(player, (StageInput){.kind = STAGE_INPUT_PRESS, .at = at, .repeated = true});
        send_input(player, (StageInput){.kind = STAGE_INPUT_RELEASE, .at = at, .repeated = true});
        come_to_rest(player);
    }
    ck_assert_int_eq(bets_of(player).spots[0].bet, 1);
    click(player, "Chip 5");
    ck_assert_int_eq(bets_of(player).spots[0].bet, 6);
    leave(player);
}
END_TEST

START_TEST(the_rail_accounts_for_every_chip)
{
    Player *player = sit_down((Seating){"T A 6 9", .buyin = "20", .instant = true});
    press(player, "26");
    expect_said(picture_of(player), "from 1 to 25");
    press(player, "c9\n");
    expect_said(picture_of(player), "for 4.5?");
    press(player, "y");
    expect_said(picture_of(player), "insurance loses 4.5");
    press(player, "s");
    expect_said(picture_of(player), "drops to 6");
    leave(player);
}
END_TEST

static const char EVERY_MOVE[] = "8 6 8 T 3 T 9 K  T A 9 K  T A 2 7 6  T T 6 9";

START_TEST(the_mouse_alone_plays_every_move)
{
    Player *player = sit_down((Seating){EVERY_MOVE, .rules = {"surrender=yes", "decks=2"}});
    click(player, "2; 0; 7; Erase; 0; Buy");
    expect_chips(player, "200");
    click(player, "Clear; Chip 5; Chip 5; Deal; Split; Double; Stand");
    expect_chips(player, "230");
    click(player, "Deal; Insure; Deal; Decline; Hit; Stand; Deal; Surrender; Buy in; Buy 100");
    expect_chips(player, "325");
    leave(player);
}
END_TEST

START_TEST(the_keyboard_alone_plays_every_move)
{
    Player *player = sit_down((Seating){EVERY_MOVE, .rules = {"surrender=yes", "decks=2"}});
    press(player, "200\n10\npds");
    expect_chips(player, "230");
    press(player, "\ny\nnhs\nrb1,000\n");
    expect_chips(player, "1225");
    leave(player);
}
END_TEST

START_TEST(the_buy_in_opens_when_the_chips_run_out)
{
    Player *player = sit_down((Seating){"T 9 6 8  T 9 6 8", .buyin = "15", .instant = true});
    press(player, "10\ns");
    ck_assert(!can_click(player, "Buy"));
    press(player, "\ns");
    expect_chips(player, "0");
    click(player, "Close");
    ck_assert(!can_click(player, "Buy") && !can_click(player, "Deal"));
    click(player, "Buy in; Buy 100; Deal");
    leave(player);
}
END_TEST

START_TEST(a_buy_in_is_a_fresh_start)
{
    static const struct {
        const char *buyin, *route;
        int32_t bet;
    } CASES[] = {{"25", "Buy 100", 1},
                 {"27", "Buy in; Buy 100", 25},
                 {"27", "Clear; Chip 1; Buy in; Buy 100", 1}};
    Player *player = sit_down((Seating){"T 9 6 8", .buyin = CASES[_i].buyin, .instant = true});
    press(player, "25\ns");
    expect_said(picture_of(player), "You lose 25");
    click(player, CASES[_i].route);
    ck_assert_int_eq(bets_of(player).spots[0].bet, CASES[_i].bet);
    expect_said(picture_of(player), "Place your bet");
    ck_assert(!says(picture_of(player), "You lose") && can_click(player, "Deal"));
    leave(player);
}
END_TEST

START_TEST(an_amount_that_is_no_number_is_explained)
{
    static const char *const AMOUNTS[] = {"1.000", "1e3", "-5", "0", "", "%s%n", "\xFF\xC3"};
    Player *player = sit_down((Seating){0});
    for (int32_t i = 0; i < LENGTH(AMOUNTS); i++) {
        press_key(player, STAGE_KEY_SELECT_ALL);
        press_key(player, STAGE_KEY_BACKSPACE);
        paste(player, AMOUNTS[i]);
        const size_t sprites = picture_of(player)->count;
        press(player, "\n");
        ck_assert_msg(picture_of(player)->count > sprites, "Nothing is said of %s", AMOUNTS[i]);
        expect_chips(player, "0");
    }
    press_key(player, STAGE_KEY_SELECT_ALL);
    paste(player, " 1 000\r\n");
    press(player, "\n");
    expect_chips(player, "1000");
    leave(player);
}
END_TEST

static char *nines(size_t count)
{
    return memset(stage_allocate(count + 1), '9', count);
}

static void expect_text_clear_of_controls(const Player *player, const char *text)
{
    const StageRect area = find_label(picture_of(player), text)->area;
    const StageUi *ui = &player->app->shell.ui;
    for (size_t i = 0; i < ui->count; i++)
        ck_assert(!stage_overlap(area, ui->controls[i].area));
}

START_TEST(a_huge_bankroll_is_exact_and_shown_short)
{
    const size_t digits = _i ? BJ_MAX_DIGITS : 100;
    char *amount = nines(digits);
    Player *player = sit_down((Seating){.cards = "T 9 6 8"});
    paste(player, amount);
    press(player, "\n5\ns");
    amount[digits - 1] = '4';
    expect_chips(player, amount);
    expect_text_clear_of_controls(player, words_of_digits(amount).text);
    click(player, "Menu; Open Statistics");
    expect_said(picture_of(player), _i ? "10⁹⁹⁹⁹⁹⁹" : "10⁹⁹ ");
    leave(player);
    free(amount);
}
END_TEST

START_TEST(a_paste_past_the_limit_is_refused_and_the_game_goes_on)
{
    char *amount = nines(BJ_MAX_INPUT_BYTES + 1);
    Player *player = sit_down((Seating){0});
    paste(player, amount);
    expect_said(picture_of(player), "1 MiB");
    press(player, "\n");
    expect_chips(player, "0");
    press(player, "50\n");
    expect_chips(player, "50");
    leave(player);
    free(amount);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_round_ends_as_it_should, 0, LENGTH(ROUNDS));
    tcase_add_test(tests, a_bet_outside_the_limits_deals_nothing);
    tcase_add_test(tests, the_opening_bet_is_the_next_bet);
    tcase_add_test(tests, dealing_while_a_card_moves_cancels_no_loss);
    tcase_add_loop_test(tests, a_double_click_or_a_held_key_is_one_move, 0, 2);
    tcase_add_test(tests, clicking_on_to_hurry_leaves_the_next_bet_alone);
    tcase_add_test(tests, the_rail_accounts_for_every_chip);
    tcase_add_test(tests, the_mouse_alone_plays_every_move);
    tcase_add_test(tests, the_keyboard_alone_plays_every_move);
    tcase_add_loop_test(tests, a_buy_in_is_a_fresh_start, 0, 3);
    tcase_add_test(tests, the_buy_in_opens_when_the_chips_run_out);
    tcase_add_test(tests, an_amount_that_is_no_number_is_explained);
    tcase_add_loop_test(tests, a_huge_bankroll_is_exact_and_shown_short, 0, 2);
    tcase_add_test(tests, a_paste_past_the_limit_is_refused_and_the_game_goes_on);
}
