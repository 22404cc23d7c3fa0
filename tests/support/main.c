#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Generous, since the sanitizers are slow and no test is about speed. */
enum { TIMEOUT_SECONDS = 240 };

void check_texts(bool are_equal, const char *actual, const char *other, const char *file, int line)
{
    ck_assert_msg(actual && other, "%s:%d: a text is NULL", file, line);
    ck_assert_msg((strcmp(actual, other) == 0) == are_equal, "%s:%d: \"%s\" should %s \"%s\"", file,
                  line, actual, are_equal ? "be" : "not be", other);
}

int main(int argc, char **argv)
{
    (void)argc;
    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
