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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_table_restored_in_mid_split_plays_on);
}
