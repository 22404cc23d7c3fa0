/* What the flags are read as. test_usage.py has the flags that are refused. */
#include "base/count_of.h"
#include "cli/setup.h"
#include "support/play.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define READ(...) read_options((char *[]){"blackjack", __VA_ARGS__, NULL})

static Options read_options(char **argv)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    Options options;
    ExitStatus status = STATUS_FAILED;
    ck_assert(options_read(&options, argc, argv, &status));
    return options;
}

START_TEST(the_flags_of_the_window_may_come_before_the_subcommand)
{
    Options options =
        READ("--size", "1920×1,080", "--mute", "demo", "--seconds", "010", "--record", "-a b.mp4");
    ck_assert_int_eq(options.subcommand, SUBCOMMAND_DEMO);
    ck_assert(options.width == 1920 && options.height == 1080);
    ck_assert_int_eq(options.seconds, 10);
    ck_assert_str_eq(options.record, "-a b.mp4");
    ck_assert(options_have(&options, FLAG_MUTE) && !options_have(&options, FLAG_FULLSCREEN));
    options_free(&options);
}
END_TEST

START_TEST(cards_that_are_given_twice_add_up)
{
    Options options = READ("edge", "--seen", "5 5", "--seen", "kh");
    ck_assert_uint_eq(options.seen.count, 3);
    ck_assert(options.seen.cards[2].rank == BJ_KING && options.seen.cards[2].suit == BJ_HEARTS);
    options_free(&options);
}
END_TEST

START_TEST(without_a_seed_every_word_of_the_generator_is_random)
{
    Options first = READ("engine");
    Options second = READ("engine");
    for (size_t i = 0; i < COUNT_OF(first.seed.words); i++)
        ck_assert_uint_ne(first.seed.words[i], second.seed.words[i]);
    options_free(&first);
    options_free(&second);
}
END_TEST

static const struct {
    char *first, *second;
    const char *folder;
} SAVES[] = {
    {"--mute", NULL, "/data/blackjack"},       {"--seed=1", NULL, NULL}, {"--stack=A", NULL, NULL},
    {"--seed=1", "--data-dir=/mine", "/mine"}, {"demo", NULL, NULL},     {"engine", NULL, NULL},
    {"engine", "--data-dir=/mine", "/mine"},
};

START_TEST(only_a_plain_window_saves_unasked)
{
    setenv("XDG_DATA_HOME", "/data", true);
    Options options = READ(SAVES[_i].first, SAVES[_i].second);
    Path folder;
    SessionSetup setup;
    ck_assert(setup_session(&options, &folder, &setup, NULL));
    ck_assert_pstr_eq(setup.folder, SAVES[_i].folder);
    options_free(&options);
}
END_TEST

START_TEST(a_table_of_the_players_own_is_found_while_a_game_runs)
{
    char folder[] = "/tmp/blackjack-test-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    Session *session = session_open(&(SessionSetup){.folder = folder, .seed = bj_seed(1)}, NULL);
    const BjRules own = rules_with("decks=2");
    ck_assert(own_tables_put(session_save(session), "Мой стол", &own, NULL));

    Options options = READ("edge", "--rule=soft17=hit", "--table=мой стол", "--data-dir", folder);
    const BjRules expected = rules_with("decks=2 soft17=hit");
    BjRules rules;
    ck_assert_int_eq(setup_rules(&options, &rules), STATUS_DONE);
    ck_assert(bj_rules_equal(&rules, &expected));
    options_free(&options);
    session_close(session);
    remove(folder_save_file(folder, SLOT_FREE).text);
    rmdir(folder);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_flags_of_the_window_may_come_before_the_subcommand);
    tcase_add_test(tests, cards_that_are_given_twice_add_up);
    tcase_add_test(tests, without_a_seed_every_word_of_the_generator_is_random);
    tcase_add_loop_test(tests, only_a_plain_window_saves_unasked, 0, COUNT_OF(SAVES));
    tcase_add_test(tests, a_table_of_the_players_own_is_found_while_a_game_runs);
}
