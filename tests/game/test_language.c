#include "game/wording/language.h"
#include "support/suite.h"

#include <stdlib.h>

static bool is_english(void)
{
    return strcmp(word_for_outcome(BJ_OUTCOME_WIN), "Win") == 0;
}

START_TEST(the_language_changes_back_and_forth)
{
    ck_assert(is_english());
    for (int i = 0; i < 2; i++) {
        ck_assert(language_choose("xx", ASSETS));
        ck_assert_str_eq(word_for_outcome(BJ_OUTCOME_WIN), "Ŵíññ");
        ck_assert(!language_choose("tlh", ASSETS));
        ck_assert_str_eq(language_chosen(), "xx");
        ck_assert(language_choose("en", ASSETS));
        ck_assert(is_english());
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_language_changes_back_and_forth);
}
