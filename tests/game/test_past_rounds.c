/* What History and Statistics say of the rounds that have been played. */
#include "game/coach/judging.h"
#include "game/player.h"
#include "game/sight.h"
#include "store/reviews.h"
#include "store/scratch.h"
#include "support/suite.h"

/* Behind the window's back, so that it does not set about reviewing them. */
static void play_unseen(Player *player, const char *script)
{
    play_in(player->app->home, script);
    player->app->shell.stale = true;
}

static void review_all(Player *player)
{
    BjBaseline baseline = {0};
    ck_assert(reviews_catch_up(session_save(player->app->home), &baseline, NULL));
    player->app->shell.stale = true;
}

START_TEST(luck_says_when_it_covers_only_some_of_the_rounds)
{
    Player *player = sit_down((Seating){"T 9 T 8 T 9 T 8 T 9 T 8", .buyin = "100"});
    play_unseen(player, "bet 10; stand");
    click(player, "Menu; Open Statistics; Show Luck or skill?");
    expect_said(picture_of(player), "still reviewing");
    ck_assert(!says(picture_of(player), "House edge"));

    review_all(player);
    play_unseen(player, "bet 10; stand; bet 10; stand");
    click(player, "Scope All time");
    expect_said(picture_of(player), "only 1 of your 3 rounds");
    ck_assert(!says(picture_of(player), "Your luck") && find_label(picture_of(player), "1 round"));

    review_all(player);
    click(player, "Scope All time");
    ck_assert(says(picture_of(player), "Your luck") && !says(picture_of(player), "reviewing"));
    leave(player);
}
END_TEST

START_TEST(history_tells_of_every_spot_and_of_the_side_bets)
{
    Player *player = sit_down(
        (Seating){"TS T T 9 TH 9 7 T", .rules = {"spots=3", "side_bets=yes"}, .buyin = "100"});
    play_unseen(player, "bet 10 pairs=5 / 20 / 25; stand; stand; stand");
    click(player, "Menu; Open History");
    expect_said(picture_of(player), "1 won, 1 pushed, 1 lost vs 19  ·  side bet +30");
    expect_said(picture_of(player), "Bet 60");
    expect_said(picture_of(player), "+15");
    leave(player);
}
END_TEST

/* Standing on three cards of 16 against a ten is against the chart, but right by the cards. */
START_TEST(a_replay_keeps_its_verdicts_when_the_judge_changes)
{
    Player *player = sit_down((Seating){"T T 2 9 4", .buyin = "100", .instant = true});
    shell_set(&player->app->shell, SETTING_JUDGED_BY, BJ_BY_BASIC_STRATEGY);
    press(player, "10\nhs");
    shell_set(&player->app->shell, SETTING_JUDGED_BY, BJ_BY_EXACT_CARDS);
    click(player, "Menu; Open History");
    expect_said(picture_of(player), "1 mistake");
    click(player, "Round 1");
    expect_said(picture_of(player), "Hit was the play there");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_replay_keeps_its_verdicts_when_the_judge_changes);
    tcase_add_test(tests, luck_says_when_it_covers_only_some_of_the_rounds);
    tcase_add_test(tests, history_tells_of_every_spot_and_of_the_side_bets);
}
