/* Bets as people type them. */
#include "game/player.h"
#include "game/sight.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* With 10 in the circle. */
static Player *sit_to_type(void)
{
    Player *player = sit_down(
        (Seating){"T 9 T 8  T 9 T 8", .rules = {"max_bet=5000"}, "10000", .instant = true});
    press(player, "10\ns");
    return player;
}

static void type(Player *player, const char *text)
{
    send_key(player, STAGE_KEY_NONE);
    send_input(player, (StageInput){.kind = STAGE_INPUT_TYPED, .text = text});
    come_to_rest(player);
}

static int32_t bet_of(const Player *player)
{
    return bets_of(player).spots[0].bet;
}

static const struct {
    const char *keys;
    int32_t bet;
} READABLE[] = {{"25", 25},      {"$25", 25},     {"025", 25}, {"1,000", 1000},
                {"1 000", 1000}, {"2'500", 2500}, {"h25", 25}};

START_TEST(what_has_one_reading_is_read)
{
    Player *player = sit_to_type();
    press(player, READABLE[_i].keys);
    ck_assert_int_eq(bet_of(player), READABLE[_i].bet);
    press(player, "\n");
    ck_assert_int_eq(view_of(player).opening_bet, READABLE[_i].bet * BJ_TENTHS_PER_CHIP);
    leave(player);
}
END_TEST

static const struct {
    const char *keys, *cause;
} UNREADABLE[] = {{"2.5", "has a point"}, {"1.000", "has a point"}, {".5", "has a point"},
                  {"1,5", "not grouped"}, {"1e3", "exponent"},      {"-5", "negative"},
                  {"2k", "not a number"}, {"99999999", "too large"}};

START_TEST(anything_else_leaves_the_bet_and_deals_nothing)
{
    Player *player = sit_to_type();
    press(player, UNREADABLE[_i].keys);
    ck_assert_int_eq(bet_of(player), 10);
    expect_said(picture_of(player), UNREADABLE[_i].keys);
    press(player, "\n");
    expect_said(picture_of(player), UNREADABLE[_i].cause);
    ck_assert_int_eq(view_of(player).phase, BJ_PHASE_BETTING);
    press(player, "\n");
    ck_assert(view_of(player).phase == BJ_PHASE_PLAYING && view_of(player).opening_bet == 100);
    leave(player);
}
END_TEST

START_TEST(the_character_counts_and_not_the_key)
{
    Player *player = sit_to_type();
    type(player, "р");
    type(player, "€");
    type(player, "7");
    send_input(player, (StageInput){.kind = STAGE_INPUT_TYPED, .text = "7", .repeated = true});
    type(player, "5");
    ck_assert_int_eq(bet_of(player), 75);
    leave(player);
}
END_TEST

START_TEST(backspace_mends_and_undo_takes_back_the_whole_number)
{
    Player *player = sit_to_type();
    press(player, "2.");
    type(player, "é");
    press_key(player, STAGE_KEY_BACKSPACE);
    press_key(player, STAGE_KEY_BACKSPACE);
    press(player, "50");
    ck_assert_int_eq(bet_of(player), 250);
    press(player, "u");
    ck_assert(bet_of(player) == 10 && !can_click(player, "Undo"));
    leave(player);
}
END_TEST

START_TEST(space_deals_when_no_thousands_can_follow)
{
    Player *player = sit_to_type();
    press(player, "25 ");
    ck_assert_int_eq(view_of(player).opening_bet, 250);
    leave(player);
}
END_TEST

START_TEST(a_paste_is_a_bet_or_is_refused_at_once)
{
    char *long_text = memset(stage_allocate(BJ_MAX_INPUT_BYTES), '1', BJ_MAX_INPUT_BYTES - 1);
    Player *player = sit_to_type();
    paste(player, long_text);
    expect_said(picture_of(player), "too long");
    ck_assert_int_eq(bet_of(player), 10);
    paste(player, "£1,200\r\n");
    ck_assert_int_eq(bet_of(player), 1200);
    leave(player);
    free(long_text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_has_one_reading_is_read, 0, LENGTH(READABLE));
    tcase_add_loop_test(tests, anything_else_leaves_the_bet_and_deals_nothing, 0,
                        LENGTH(UNREADABLE));
    tcase_add_test(tests, the_character_counts_and_not_the_key);
    tcase_add_test(tests, backspace_mends_and_undo_takes_back_the_whole_number);
    tcase_add_test(tests, space_deals_when_no_thousands_can_follow);
    tcase_add_test(tests, a_paste_is_a_bet_or_is_refused_at_once);
}
