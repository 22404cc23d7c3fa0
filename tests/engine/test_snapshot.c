#include "engine/random_play.h"
#include "support/play.h"
#include "support/suite.h"

#include <stdlib.h>

START_TEST(a_table_restored_in_mid_split_plays_on)
{
    BjTable *table = stacked_table("", "8 6 8 T 3 T 9 K");
    play(table, "bet 10; split");
    size_t size = 0;
    uint8_t *bytes = bj_table_save(table, &size);
    BjTable *restored = bj_table_restore(bytes, size);
    ck_assert_ptr_nonnull(restored);
    ck_assert_str_eq(play(restored, "double; stand").view.chips, "1030");
    free(bytes);
    bj_table_free(restored);
    bj_table_free(table);
}
END_TEST

static uint8_t *save_in_mid_split(size_t *size)
{
    BjTable *table =
        stacked_table("decks=1 penetration=90 max_hands=3 spots=2 neighbours=1 side_bets=yes",
                      "9 8 7 6 4 8 J T 5 3 T 2 K");
    play(table, "bet 10 pairs=5 / 5; split; hit");
    uint8_t *bytes = bj_table_save(table, size);
    bj_table_free(table);
    return bytes;
}

START_TEST(bytes_of_any_other_length_are_refused)
{
    size_t size = 0;
    uint8_t *bytes = save_in_mid_split(&size);
    for (size_t length = 1; length <= size + 1; length++) {
        uint8_t *cut = memcpy(calloc(length, 1), bytes, length < size ? length : size);
        BjTable *table = bj_table_restore(cut, length);
        ENSURE((table != NULL) == (length == size));
        bj_table_free(table);
        free(cut);
    }
    ck_assert_ptr_null(bj_table_restore(NULL, 0));
    free(bytes);
}
END_TEST

START_TEST(changed_bytes_are_refused_or_make_a_table_that_plays)
{
    size_t size = 0;
    uint8_t *bytes = save_in_mid_split(&size);
    Random random = bj_seed(4);
    int refused = 0;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        BjTable *table = bj_table_restore(bytes, size);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        refused += table == NULL;
        for (int i = 0; table && i < 10; i++) {
            BjAmountText amount;
            BjResponse response;
            ENSURE(bj_table_drive(table, random_legal_command(&random, table, &amount), DRAWS_TO_17,
                                  &response));
        }
        bj_table_free(table);
    }
    ck_assert_int_ge(refused, 8 * BJ_DECK_SIZE); /* no change to one deck leaves a deck */
    free(bytes);
}
END_TEST

START_TEST(a_copy_outlives_its_table)
{
    BjTable *table = stacked_table("", "T 9 6 8 5");
    play(table, "bet 10");
    BjTable *copy = bj_table_copy(table);
    ck_assert_str_eq(play(table, "stand").view.chips, "990");
    bj_table_free(table);
    ck_assert_str_eq(play(copy, "hit").view.chips, "1010");
    bj_table_free(copy);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bytes_of_any_other_length_are_refused);
    tcase_add_test(tests, changed_bytes_are_refused_or_make_a_table_that_plays);
    tcase_add_test(tests, a_copy_outlives_its_table);
    tcase_add_test(tests, a_table_restored_in_mid_split_plays_on);
}
