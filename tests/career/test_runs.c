/* The record of tournaments, and a table's part in a run. */
#include "career/runs.h"
#include "support/suite.h"

#include <string.h>

/* The player has this place, and the rivals, of styles 1 to 5, have the others in order. */
static BjStandings ending(Heat heat, uint8_t place)
{
    BjStandings standings = {.settings = bj_tournament_defaults(), .turn = BJ_NOBODY};
    standings.settings.advance = heat == HEAT_FINAL ? 1 : 2;
    standings.players[0].place = place;
    for (uint8_t seat = 1; seat < (uint8_t)CIRCUIT_PLAYERS; seat++)
        standings.players[seat].place = (uint8_t)(seat + (seat >= place));
    return standings;
}

/* A digit for the place at each table. */
static void play_run(Runs *runs, MatchKind kind, uint8_t circuit, const char *places)
{
    for (Heat heat = HEAT_QUALIFIER; places[heat]; heat++) {
        const Match match = {kind, circuit, heat, .lot = 0};
        const BjStandings standings = ending(heat, (uint8_t)(places[heat] - '0'));
        runs_note_start(runs, &match);
        runs_note_end(runs, &match, &standings);
    }
}

START_TEST(runs_finals_titles_and_streaks_are_counted)
{
    Runs runs = {0};
    play_run(&runs, MATCH_RUN, 0, "3");
    play_run(&runs, MATCH_RUN, 0, "222");
    ck_assert(runs.best_streak == 2 && !runs_circuit_is_open(&runs, 1));
    play_run(&runs, MATCH_RUN, 0, "121");
    play_run(&runs, MATCH_RUN, 1, "16");
    const RunTally total = runs_total(&runs);
    ck_assert(total.runs == 4 && total.finals == 2 && total.titles == 1);
    ck_assert(runs.streak == 0 && runs.best_streak == 4);
    ck_assert(runs_circuit_is_open(&runs, 1) && !runs_circuit_is_open(&runs, 2));
    ck_assert(runs.rivals[1].ahead == 3 && runs.rivals[1].behind == 6);
    ck_assert(runs.rivals[5].ahead == 8 && runs.rivals[5].behind == 1);
    ck_assert(runs.rivals[0].ahead == 0 && runs.rivals[0].behind == 0);
}

START_TEST(only_runs_count)
{
    Runs runs = {0};
    play_run(&runs, MATCH_PRACTICE, 0, "111");
    play_run(&runs, MATCH_FRIENDS, 0, "1");
    FieldsText text;
    runs_encode(&runs, &text);
    ck_assert_str_eq(text.text, "tables.begun=4\nfinished=1\n");
}

START_TEST(a_run_is_under_way_until_its_last_places_are_seen)
{
    for (Heat heat = HEAT_QUALIFIER; heat <= HEAT_FINAL; heat++) {
        for (uint8_t place = 1; place <= (uint8_t)CIRCUIT_PLAYERS; place++) {
            const BjStandings standings = ending(heat, place);
            Match match = {MATCH_RUN, .heat = heat};
            ck_assert(match_is_under_way(&match, &standings));
            match.is_end_seen = true;
            ck_assert(match_is_under_way(&match, &standings) == (heat != HEAT_FINAL && place <= 2));
            match.kind = MATCH_PRACTICE;
            ck_assert(!match_is_under_way(&match, &standings));
        }
    }
}

START_TEST(seats_go_to_who_came_through_then_to_the_unmet_then_to_the_best_placed)
{
    static const int ENTRIES[HEAT_COUNT][ENTRY_WILD_CARD + 1] = {{0, 5, 0}, {1, 3, 1}, {1, 0, 4}};
    static const int WORST_PLACE[HEAT_COUNT] = {0, 3, 5};
    for (int64_t lot = 0; lot < 200; lot++) {
        Match match = {MATCH_RUN, .lot = lot};
        uint8_t companion = CAST_SIZE;
        for (Heat heat = HEAT_QUALIFIER; heat <= HEAT_FINAL; heat++) {
            BjStandings standings = ending(heat, (uint8_t)(1 + lot % 2));
            standings.settings = match_seating(&match);
            int entries[ENTRY_WILD_CARD + 1] = {0};
            unsigned seated = 0;
            for (size_t seat = 1; seat < CIRCUIT_PLAYERS; seat++) {
                const uint8_t style = standings.settings.rivals[seat].style;
                seated |= 1U << style;
                entries[match_entry(&match, style)]++;
                ck_assert((match_entry(&match, style) == ENTRY_WITH_PLAYER) ==
                          (style == companion));
                ck_assert_int_le(match.places[style], WORST_PLACE[heat]);
            }
            ck_assert_int_eq(__builtin_popcount(seated), CIRCUIT_PLAYERS - 1);
            ck_assert_mem_eq(entries, ENTRIES[heat], sizeof entries);
            companion = standings.settings.rivals[1].style;
            if (heat != HEAT_FINAL)
                match = match_next(&match, &standings);
        }
    }
}

START_TEST(both_are_read_back_and_nonsense_is_refused)
{
    Runs runs = {.latest = MATCH_FRIENDS}, read_runs;
    play_run(&runs, MATCH_RUN, 2, "211");
    FieldsText text;
    runs_encode(&runs, &text);
    ck_assert(runs_decode(text.text, &read_runs) && read_runs.latest == MATCH_FRIENDS);
    ck_assert_mem_eq(read_runs.circuits, runs.circuits, sizeof runs.circuits);
    ck_assert_mem_eq(read_runs.rivals, runs.rivals, sizeof runs.rivals);
    ck_assert(read_runs.streak == 3 && read_runs.best_streak == 3 && read_runs.tables_begun == 3);

    Match match = {MATCH_FRIENDS, .lot = INT64_MAX, .table = {"kind=0 lot=1"}}, read;
    for (size_t seat = 0; seat < BJ_MAX_PLAYERS; seat++)
        memset(match.names[seat].text, 0xE0 + (int)seat, MATCH_NAME_BYTES);
    match_encode(&match, &text);
    ck_assert(match_decode(text.text, &read) && read.kind == MATCH_FRIENDS);
    ck_assert(read.lot == INT64_MAX && strcmp(read.table.text, match.table.text) == 0);
    ck_assert_mem_eq(read.names, match.names, sizeof match.names);

    ck_assert(!match_decode("circuit=3", &read) && !match_decode("heat=3", &read));
    ck_assert(!runs_decode("latest=3", &read_runs) && !runs_decode("river.runs=-1", &read_runs));
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, runs_finals_titles_and_streaks_are_counted);
    tcase_add_test(tests, only_runs_count);
    tcase_add_test(tests, a_run_is_under_way_until_its_last_places_are_seen);
    tcase_add_test(tests, seats_go_to_who_came_through_then_to_the_unmet_then_to_the_best_placed);
    tcase_add_test(tests, both_are_read_back_and_nonsense_is_refused);
}
