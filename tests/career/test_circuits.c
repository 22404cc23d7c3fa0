#include "support/suite.h"

#include "career/circuits.h"

#include <string.h>

START_TEST(a_run_is_three_playable_tables_whose_rivals_get_stronger)
{
    const uint8_t circuit = (uint8_t)_i;
    int rounds = 0, strength_before = 0;
    for (Heat heat = 0; heat < HEAT_COUNT; heat++) {
        BjTournamentSettings written = bj_tournament_defaults();
        ck_assert(bj_tournament_assign(&written, circuit_table(circuit, heat)->settings, NULL));
        const BjRules rules = circuit_rules(circuit, heat);
        const BjTournamentSettings settings = circuit_seating(circuit, heat, 1);
        ck_assert(bj_tournament_allows(&rules, &settings, NULL));
        ck_assert(settings.players == CIRCUIT_PLAYERS && settings.people == 1);
        ck_assert_int_eq(settings.advance, heat == HEAT_FINAL ? 1 : 2);
        ck_assert((memchr(settings.cuts, true, sizeof settings.cuts) != NULL) ==
                  (heat == HEAT_FINAL));
        ck_assert_int_ge(4 * rules.max_bet, settings.chips[0]);
        const BjRules next = circuit_rules(circuit, (heat + 1) % HEAT_COUNT);
        ck_assert(!bj_rules_equal(&rules, &next));

        int strength = 0;
        for (size_t seat = 1; seat < CIRCUIT_PLAYERS; seat++)
            strength += settings.rivals[seat].strength;
        ck_assert_int_gt(strength, strength_before);
        strength_before = strength;
        rounds += settings.rounds;
    }
    ck_assert(rounds >= 25 && rounds <= 30);
}

START_TEST(the_lot_seats_different_rivals_and_gives_everyone_the_button)
{
    unsigned met[CAST_SIZE] = {0}, buttons[CIRCUIT_PLAYERS] = {0}, repeats = 0;
    for (uint64_t lot = 0; lot < 2400; lot++) {
        const BjTournamentSettings settings = circuit_seating(0, HEAT_QUALIFIER, lot);
        unsigned seated = 0;
        for (size_t seat = 1; seat < CIRCUIT_PLAYERS; seat++) {
            seated |= 1U << settings.rivals[seat].style;
            met[settings.rivals[seat].style]++;
        }
        ck_assert_int_eq(__builtin_popcount(seated), CIRCUIT_PLAYERS - 1);
        buttons[settings.button]++;
        repeats += circuit_seating(0, HEAT_FINAL, lot).rivals[1].style == settings.rivals[1].style;
    }
    for (size_t style = 0; style < CAST_SIZE; style++)
        ck_assert(met[style] > 1400 && met[style] < 1600);
    for (size_t seat = 0; seat < CIRCUIT_PLAYERS; seat++)
        ck_assert(buttons[seat] > 330 && buttons[seat] < 470);
    ck_assert_uint_lt(repeats, 400);
}

/* Saves and portraits go by these. */
START_TEST(the_cast_keeps_its_ids)
{
    static const char *const IDS[CAST_SIZE] = {"mouse",   "blaze",  "shadow", "owl",
                                               "duchess", "magpie", "bull",   "fox"};
    for (size_t style = 0; style < 2 * (size_t)CAST_SIZE; style++)
        ck_assert_str_eq(cast_member((uint8_t)style)->id, IDS[style % CAST_SIZE]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_run_is_three_playable_tables_whose_rivals_get_stronger, 0,
                        CIRCUIT_COUNT);
    tcase_add_test(tests, the_lot_seats_different_rivals_and_gives_everyone_the_button);
    tcase_add_test(tests, the_cast_keeps_its_ids);
}
