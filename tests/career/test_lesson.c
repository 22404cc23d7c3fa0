#include "support/suite.h"

#include "career/lesson.h"

#include <blackjack/strategy.h>

#include <string.h>

START_TEST(each_step_asks_for_the_charts_move_and_objects_to_every_other)
{
    BjTable *table = lesson_table(0);
    BjResponse response = {.view = bj_table_view(table)};
    const BjView *view = &response.view;
    BjStrategy chart;
    ck_assert(bj_strategy(&view->rules, &chart, NULL));
    for (int32_t i = 0; i < lesson_length(); i++) {
        const LessonStep *step = lesson_step(i);
        ck_assert_msg(strlen(step->sentence) <= 72 && !strstr(step->sentence, ". "), "%s",
                      step->sentence);
        if (step->move != BJ_STATE && step->move != BJ_BET) {
            const BjHandView *hand = &view->hands[view->active];
            ck_assert_int_eq(step->move, bj_strategy_move(&chart, hand->cards, hand->count,
                                                          view->dealer.cards[0], view->legal));
            for (BjCommandKind move = BJ_HIT; move <= BJ_DECLINE; move++)
                ck_assert_msg(!!step->objections[move] ==
                                  (move != step->move && bj_moves_have(view->legal, move)),
                              "%s %s", step->sentence, bj_command_name(move));
        }
        ck_assert(bj_table_apply(table, lesson_command(i), &response));
    }
    ck_assert_int_eq(view->phase, BJ_PHASE_BETTING);
    bj_table_free(table);
}

START_TEST(each_hand_ends_as_its_sentence_says)
{
    static const struct {
        uint8_t player, dealer;
        BjTenths net;
    } HANDS[] = {{19, 17, 100}, {20, 18, 100}, {24, 19, -100}, {13, 25, 100}, {19, 19, 0},
                 {21, 18, 200}, {18, 23, 200}, {21, 17, 150},  {19, 18, 100}};
    size_t hand = 0;
    for (int32_t i = 1; i <= lesson_length(); i++) {
        if (i < lesson_length() && lesson_step(i)->move != BJ_BET)
            continue;
        BjTable *table = lesson_table(i);
        const BjView view = bj_table_view(table);
        ck_assert_uint_eq(view.hands[0].total.points, HANDS[hand].player);
        ck_assert_uint_eq(view.dealer.total.points, HANDS[hand].dealer);
        ck_assert_int_eq(view.net, HANDS[hand++].net);
        bj_table_free(table);
    }
    ck_assert_uint_eq(hand, sizeof HANDS / sizeof *HANDS);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_step_asks_for_the_charts_move_and_objects_to_every_other);
    tcase_add_test(tests, each_hand_ends_as_its_sentence_says);
}
