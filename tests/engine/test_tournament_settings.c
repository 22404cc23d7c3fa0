/* A tournament's settings as people type them, and those that cannot be played. */
#include "base/count_of.h"
#include "base/text.h"
#include "engine/describe.h"
#include "engine/reading.h"
#include "support/play.h"
#include "support/suite.h"

/* "players/people rounds button advance strength: chips; cuts" */
static Description describe_settings(const BjTournamentSettings *settings)
{
    Description all = {{0}};
    text_append(all.text, sizeof all.text, "%d/%d %d %d %d %d:", settings->players,
                settings->people, settings->rounds, settings->button, settings->advance,
                settings->rivals[1].strength);
    for (uint8_t player = 0; player < settings->players; player++)
        text_append(all.text, sizeof all.text, " %d", settings->chips[player]);
    for (int round = 1; round <= settings->rounds; round++)
        if (settings->cuts[round])
            text_append(all.text, sizeof all.text, "; %d", round);
    return all;
}

#define DEFAULTS "6/1 10 0 1 2: 1000 1000 1000 1000 1000 1000"

static const Reading READINGS[] = {
    {"", DEFAULTS, NULL},
    {" cuts=none ", DEFAULTS, NULL},
    {"chips=1,000", DEFAULTS, NULL},
    {"chips=$1 000", DEFAULTS, NULL},
    {"players=3 people=2 chips=1000,940,50 rounds=8 button=2 advance=2 cuts=4,7 rivals=3",
     "3/2 8 2 2 3: 1000 940 50; 4; 7", NULL},
    {"chips=500,400 players=2", "2/1 10 0 1 2: 500 400", NULL},
    {"players=2 chips=1,000", "2/1 10 0 1 2: 1000 1000", NULL},
    {"players=2 chips=1,000,940", "2/1 10 0 1 2: 1000 940", NULL},
    {"players=2 chips=1,500, 2,500", "2/1 10 0 1 2: 1500 2500", NULL},
    {"players=3 chips=2,500", "3/1 10 0 1 2: 2500 2500 2500", NULL},
    {"players=2 chips=100,000", "2/1 10 0 1 2: 100000 100000", NULL},
    {"Players: 2, Rounds = 100; cuts 7, 4,\nhumans=2", "2/2 100 0 1 2: 1000 1000; 4; 7", NULL},
    {"players=2,rounds=3,cuts=1,2,chips=70,80", "2/1 3 0 1 2: 70 80; 1; 2", NULL},
    {"players=5 players=\uFF12", "2/1 10 0 1 2: 1000 1000", NULL},

    {"colour=red", NULL, "\"colour\" is not a setting"},
    {"rounds=5 playres=3", NULL, "\"playres\" is not a setting"},
    {"decks=2", NULL, "Give it with --rule"},
    {"h17", NULL, "Give it with --rule"},
    {"rounds", NULL, "rounds has no value"},
    {"rounds= players=3", NULL, "rounds has no value"},
    {"players=1", NULL, "players cannot be \"1\". It takes 2 to 7."},
    {"players=8", NULL, "players cannot be \"8\""},
    {"players=258", NULL, "players cannot be \"258\""},
    {"players=six", NULL, "players cannot be \"six\""},
    {"people=0", NULL, "people cannot be \"0\""},
    {"rounds=0", NULL, "rounds cannot be \"0\""},
    {"rounds=101", NULL, "It takes 1 to 100."},
    {"rounds=2.5", NULL, "rounds cannot be \"2.5\""},
    {"rounds=5 5", NULL, "rounds cannot be \"5 5\""},
    {"rounds=4294967297", NULL, "rounds cannot be"},
    {"button=-1", NULL, "button cannot be \"-1\""},
    {"advance=0", NULL, "advance cannot be \"0\""},
    {"rivals=4", NULL, "their strength, 1 to 3"},
    {"cuts=0", NULL, "cuts cannot be \"0\""},
    {"cuts=4-7", NULL, "cuts cannot be \"4-7\""},
    {"chips=0", NULL, "chips cannot be \"0\""},
    {"chips=/", NULL, "chips cannot be \"/\""},
    {"chips=10.5", NULL, "chips cannot be \"10.5\""},
    {"chips=1000000001", NULL, "up to 1,000,000,000"},
    {"chips=1000,940", NULL, "chips has 2 stacks, but there are 6 players"},
    {"players=3 chips=500,400", NULL, "chips has 2 stacks, but there are 3 players"},
    {"chips=10,10,10,10,10,10,10,10,10", NULL, "chips has 9 stacks"},

    {"players=3 people=4", NULL, "more people (4) than players (3)"},
    {"button=6", NULL, "button cannot start at seat 6: the seats are 0 to 5"},
    {"advance=6", NULL, "must advance, and fewer than all 6"},
    {"cuts=4,11", NULL, "cuts include round 11, but the rounds are 1 to 10"},
    {"players=2 chips=100,9", NULL, "chips of a stack (9) must cover the table's least bet (10)"},
    {"players=7", NULL, "7 players and max_hands=3 there may be 21 hands"},
};

START_TEST(settings_are_read_or_refused_with_the_cause)
{
    const BjRules rules = rules_with("decks=2 max_hands=3 min_bet=10 max_bet=100");
    BjTournamentSettings settings = bj_tournament_defaults();
    BjMessage why = {0};
    const bool is_read = bj_tournament_assign(&settings, READINGS[_i].typed, &why);
    if (!is_read)
        ck_assert_str_eq(describe_settings(&settings).text, DEFAULTS);
    const bool is_allowed = is_read && bj_tournament_allows(&rules, &settings, &why);
    const Description read = describe_settings(&settings);
    assert_reading(&READINGS[_i], is_allowed ? read.text : NULL, &why);
}
END_TEST

START_TEST(no_tournament_starts_from_wild_settings)
{
    const BjRules rules = rules_with("");
    BjTournamentSettings wild[7];
    for (size_t i = 0; i < COUNT_OF(wild); i++)
        wild[i] = bj_tournament_defaults();
    wild[0].players = 200;
    wild[1].rounds = 101;
    wild[2].rounds = 0;
    wild[3].chips[5] = INT32_MAX;
    wild[4].rivals[5].strength = 0;
    wild[5].cuts[0] = true;
    wild[6].advance = 0;
    for (size_t i = 0; i < COUNT_OF(wild); i++)
        ck_assert_ptr_null(bj_tournament_new(&rules, &wild[i], bj_seed(1)));
}
END_TEST

START_TEST(max_hands_can_be_lowered_to_fit_any_number_of_players)
{
    BjTournamentSettings settings = bj_tournament_defaults();
    settings.players = (uint8_t)_i;
    BjRules rules = rules_with("max_hands=4 spots=3 neighbours=4");
    rules.decks = 1;
    rules.max_hands = bj_tournament_max_hands(&rules, settings.players);
    ck_assert(bj_tournament_allows(&rules, &settings, NULL));
    rules.max_hands++;
    ck_assert(!bj_tournament_allows(&rules, &settings, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, settings_are_read_or_refused_with_the_cause, 0, COUNT_OF(READINGS));
    tcase_add_test(tests, no_tournament_starts_from_wild_settings);
    tcase_add_loop_test(tests, max_hands_can_be_lowered_to_fit_any_number_of_players,
                        BJ_MIN_PLAYERS, BJ_MAX_PLAYERS + 1);
}
