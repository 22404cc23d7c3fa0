/* What the rooms tell the player is true of their rules. */
#include "support/suite.h"

#include "career/rooms.h"

/* The chart's first choice against 2 to 10 and the ace; a dot where a tip does not say. */
static const struct {
    RoomId room;
    BjChartSection section;
    uint8_t first, last;
    const char *moves;
} TIPS[] = {
    {ROOM_BACK_ROOM, BJ_CHART_HARD, 17, 20, "SSSSSSSSSS"},
    {ROOM_BACK_ROOM, BJ_CHART_HARD, 13, 16, "SSSSSHHHHH"},
    {ROOM_BACK_ROOM, BJ_CHART_HARD, 12, 12, "HHSSSHHHHH"},
    {ROOM_BACK_ROOM, BJ_CHART_HARD, 11, 11, "DDDDDDDDDH"},
    {ROOM_BACK_ROOM, BJ_CHART_HARD, 10, 10, "DDDDDDDDHH"},
    {ROOM_BACK_ROOM, BJ_CHART_SOFT, 13, 17, "HHHHHHHHHH"},
    {ROOM_BACK_ROOM, BJ_CHART_SOFT, 18, 18, "SSSSSSSHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 1, 1, "PPPPPPPPPP"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 8, 8, "PPPPPPPPPP"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 5, 5, "DDDDDDDDHH"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 10, 10, "SSSSSSSSSS"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 2, 3, "PPPPPPHHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 7, 7, "PPPPPPHHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 6, 6, "PPPPPHHHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 9, 9, "PPPPPSPPSS"},
    {ROOM_RIVERBOAT, BJ_CHART_PAIRS, 4, 4, "HHHPPHHHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_SOFT, 13, 18, "...DD....."},
    {ROOM_RIVERBOAT, BJ_CHART_HARD, 9, 9, "HDDDDHHHHH"},
    {ROOM_RIVERBOAT, BJ_CHART_HARD, 10, 10, "DDDDDDDDHH"},
    {ROOM_RIVERBOAT, BJ_CHART_HARD, 11, 11, "DDDDDDDDDH"},
    {ROOM_RIVIERA, BJ_CHART_HARD, 9, 11, "........HH"},
    {ROOM_RIVIERA, BJ_CHART_PAIRS, 8, 8, "........HH"},
    {ROOM_RIVIERA, BJ_CHART_PAIRS, 1, 1, "........PH"},
    {ROOM_BOARDWALK, BJ_CHART_HARD, 17, 17, "SSSSSSSSSS"},
    {ROOM_BOARDWALK, BJ_CHART_HARD, 16, 16, "SSSSSHHRRR"},
    {ROOM_BOARDWALK, BJ_CHART_HARD, 15, 15, "SSSSSHHHRH"},
    {ROOM_BOARDWALK, BJ_CHART_HARD, 14, 14, "SSSSSHHHHH"},
    {ROOM_BOARDWALK, BJ_CHART_PAIRS, 8, 8, "PPPPPPPPPP"},
    {ROOM_BOARDWALK, BJ_CHART_SOFT, 13, 18, "...DD....."},
    {ROOM_BOARDWALK, BJ_CHART_SOFT, 17, 18, ".DD......."},
};

static double house_edge(const BjRules *rules)
{
    const BjCardCounts shoe = bj_counts_full(rules->decks);
    double value = 0;
    ck_assert(bj_edge(rules, &shoe, &value, NULL));
    return -value;
}

START_TEST(the_tips_are_the_chart)
{
    const BjRules rules = room_rules((RoomId)_i);
    BjStrategy chart;
    ck_assert(bj_strategy(&rules, &chart, NULL));
    for (size_t i = 0; i < sizeof TIPS / sizeof *TIPS; i++) {
        for (uint8_t row = TIPS[i].first; TIPS[i].room == (RoomId)_i && row <= TIPS[i].last;
             row++) {
            for (uint8_t column = 0; column < (uint8_t)BJ_VALUES; column++) {
                const BjChartPlace place = {TIPS[i].section, row,
                                            (uint8_t)((column + 1) % BJ_VALUES + 1)};
                const char move = bj_strategy_letters(&chart, place).text[0];
                ck_assert_msg(TIPS[i].moves[column] == '.' || TIPS[i].moves[column] == move,
                              "tip %zu: %d against %d is %c", i, row, place.up, move);
            }
        }
    }
}

START_TEST(six_to_five_triples_the_edge)
{
    BjRules rules = room_rules(ROOM_NEON);
    const double trap = house_edge(&rules);
    rules.blackjack_pays = BJ_PAYS_3_TO_2;
    ck_assert_double_eq_tol(trap / house_edge(&rules), 3, 0.3);
}

START_TEST(a_room_pays_for_a_seat_in_the_next)
{
    const Room *room = room_info((RoomId)_i);
    const BjRules rules = room_rules((RoomId)_i), next = room_rules((RoomId)_i + 1);
    ck_assert(bj_rules_check(&rules, NULL) && bj_rules_check(&next, NULL));
    ck_assert_int_ge(next.min_bet, rules.min_bet);
    ck_assert_int_ge(room->prize, 5 * next.min_bet);
}

START_TEST(every_goal_fits_and_has_a_key_of_its_own)
{
    const Goal *goals = room_info((RoomId)_i)->goals;
    for (size_t i = 0; i < ROOM_GOALS; i++) {
        ck_assert(goals[i].length > 0 && goals[i].length <= LONGEST_RUN);
        ck_assert_str_ne(goals[i].key, goals[(i + 1) % ROOM_GOALS].key);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_tips_are_the_chart, 0, ROOM_SALON);
    tcase_add_test(tests, six_to_five_triples_the_edge);
    tcase_add_loop_test(tests, a_room_pays_for_a_seat_in_the_next, 0, ROOM_COUNT - 1);
    tcase_add_loop_test(tests, every_goal_fits_and_has_a_key_of_its_own, 0, ROOM_COUNT);
}
