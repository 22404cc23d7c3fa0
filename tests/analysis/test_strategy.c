#include "analysis/ask.h"
#include "base/count_of.h"
#include "support/play.h"
#include "support/suite.h"

#include <blackjack/strategy.h>

#include <stdio.h>

static BjStrategy strategy_for(BjRules rules)
{
    BjStrategy strategy;
    ck_assert(bj_strategy(&rules, &strategy, NULL));
    return strategy;
}

/* Against 2 to 9, a ten and an ace. */
static void assert_row(const BjStrategy *strategy, const char *hand, const char *expected)
{
    const Cards cards = cards_of(hand);
    const Cards ups = cards_of("23456789KA");
    char row[64];
    size_t length = 0;
    for (size_t i = 0; i < ups.count; i++) {
        const BjChartPlace place = bj_chart_place(cards.cards, cards.count, ups.cards[i]);
        length += (size_t)snprintf(row + length, sizeof row - length, i ? " %s" : "%s",
                                   bj_cell_letters(bj_strategy_cell(strategy, place)).text);
    }
    ck_assert_str_eq(row, expected);
}

START_TEST(the_casino_table_has_the_well_known_chart)
{
    const BjStrategy strategy = strategy_for(rules_with(""));
    assert_row(&strategy, "23", "H H H H H H H H H H");
    assert_row(&strategy, "45", "H Dh Dh Dh Dh H H H H H");
    assert_row(&strategy, "56", "Dh Dh Dh Dh Dh Dh Dh Dh Dh H");
    assert_row(&strategy, "T2", "H H S S S H H H H H");
    assert_row(&strategy, "A5T", "S S S S S H H H H H");
    assert_row(&strategy, "T55", "S S S S S S S S S S");
    assert_row(&strategy, "A2", "H H H Dh Dh H H H H H");
    assert_row(&strategy, "A34", "S Ds Ds Ds Ds S S H H H");
    assert_row(&strategy, "AA", "P P P P P P P P P P");
    assert_row(&strategy, "44", "H H H P P H H H H H");
    assert_row(&strategy, "99", "P P P P P S P P S S");
    assert_row(&strategy, "KT", "S S S S S S S S S S");
    assert_row(&strategy, "777", "S S S S S S S S S S");
}
END_TEST

START_TEST(the_chart_follows_the_rules)
{
    BjStrategy strategy = strategy_for(rules_with("soft17=hit surrender=yes"));
    assert_row(&strategy, "56", "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh");
    assert_row(&strategy, "T5", "S S S S S H H H Rh Rh");
    assert_row(&strategy, "T7", "S S S S S S S S S Rs");
    assert_row(&strategy, "88", "P P P P P P P P P Rp");

    strategy = strategy_for(rules_with("double=10-11 double_after_split=no"));
    assert_row(&strategy, "45", "H H H H H H H H H H");
    assert_row(&strategy, "A7", "S S S S S S S H H H");
    assert_row(&strategy, "22", "H H P P P P H H H H");
}
END_TEST

START_TEST(a_move_that_is_not_allowed_gives_way_to_the_next)
{
    const BjStrategy strategy = strategy_for(rules_with("soft17=hit surrender=yes"));
    const Cards eights = cards_of("88");
    const BjCard ace = bj_card(BJ_ACE, BJ_CLUBS);
    static const BjCommandKind WORST_FIRST[] = {BJ_HIT, BJ_SPLIT, BJ_SURRENDER, BJ_DECLINE};
    BjMoves legal = bj_move_bit(BJ_STAND) | bj_move_bit(BJ_DOUBLE);
    for (size_t i = 0; i < COUNT_OF(WORST_FIRST); i++) {
        legal |= bj_move_bit(WORST_FIRST[i]);
        ck_assert_int_eq(bj_strategy_move(&strategy, eights.cards, 2, ace, legal), WORST_FIRST[i]);
    }
}
END_TEST

START_TEST(every_cell_offers_only_the_tables_moves_and_ends_in_hit_or_stand)
{
    const BjRules rules = any_rules((uint64_t)_i);
    const BjStrategy strategy = strategy_for(rules);
    for (BjChartSection section = BJ_CHART_HARD; section <= BJ_CHART_PAIRS; section++)
        for (int row = 0; row < BJ_CHART_ROW_LIMIT; row++)
            for (int up = 1; up <= BJ_VALUES; up++) {
                const BjChartCell cell = strategy.cells[section][row][up];
                const BjCommandKind move = bj_cell_move(cell, 0);
                ck_assert(move == BJ_HIT || move == BJ_STAND);
                ck_assert(bj_rules_offer(&rules, (BjCommandKind)cell.choices[0]));
                ck_assert(cell.choices[0] != BJ_SPLIT || section == BJ_CHART_PAIRS);
            }
}
END_TEST

START_TEST(rows_are_named_as_on_a_printed_chart)
{
    ck_assert_str_eq(bj_chart_row_name(BJ_CHART_HARD, 16).text, "16");
    ck_assert_str_eq(bj_chart_row_name(BJ_CHART_SOFT, 18).text, "A,7");
    ck_assert_str_eq(bj_chart_row_name(BJ_CHART_PAIRS, 1).text, "A,A");
    ck_assert_str_eq(bj_chart_row_name(BJ_CHART_PAIRS, 10).text, "T,T");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_casino_table_has_the_well_known_chart);
    tcase_add_test(tests, the_chart_follows_the_rules);
    tcase_add_test(tests, a_move_that_is_not_allowed_gives_way_to_the_next);
    tcase_add_loop_test(tests, every_cell_offers_only_the_tables_moves_and_ends_in_hit_or_stand, 0,
                        6);
    tcase_add_test(tests, rows_are_named_as_on_a_printed_chart);
}
