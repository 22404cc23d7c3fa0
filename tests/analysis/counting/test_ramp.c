#include "support/suite.h"

#include <blackjack/ramp.h>

#include <stdio.h>
#include <string.h>

static BjRamp ramp_of(const char *text)
{
    BjRamp ramp;
    BjMessage why = {{0}};
    ck_assert_msg(bj_ramp_parse(text, strlen(text), &ramp, &why), "%s: %s", text, why.text);
    return ramp;
}

START_TEST(each_bet_holds_from_its_count_and_the_first_below_too)
{
    const BjRamp ramp = ramp_of("-1:0,1:1,2:4,4:12");
    static const int32_t BETS[] = {0, 0, 0, 0, 1, 4, 4, 12, 12};
    for (int32_t count = -3; count <= 5; count++)
        ck_assert_int_eq(bj_ramp_bet(&ramp, count), BETS[count + 3]);
}
END_TEST

START_TEST(ramps_are_read_as_people_and_spreadsheets_write_them)
{
    static const char *const FORMS[] = {
        "-1:25,2:100,4:1000",
        " -1: 25, +2: 100, +4: 1000, ",
        "-1:25 2:100 4:1000",
        "-1=25;2=100;4=1 000",
        "4:1,000,2:100,-1:25,2:100",
        "\u22121:$25 / 2:$100 / 4:$1,000",
        "TC <=-1: 25, TC 2: 100, TC 4+: 1000",
        "-1:25\r\n2:100\r\n\r\n4:1,000\r\n",
        "-1,25\n2,100\n4,\"1,000\"",
        "\uFEFFMy ramp for 6 decks\n\nBet;Note;True count\n25,00;wait;-1\n100;;2,0\n1000;;4\n;;\n",
        "```csv\n#,count,bet\n1,-1E+00,2.5E+01\n# why, then\n2,2,100\n3,4,1E+03\n```",
        "count,bet\n-1,25,wait\n\nbet,count\n100,2\n1000,4",
        "My ramp\n-1\t25\n2\t100\n4\t1000\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof FORMS[0]; i++) {
        const BjRamp ramp = ramp_of(FORMS[i]);
        ck_assert_str_eq(bj_ramp_text(&ramp).text, FORMS[0]);
    }
}
END_TEST

START_TEST(a_bad_ramp_is_refused_with_its_cause)
{
    static const char *const FAULTS[][2] = {
        {"", "1 to 64 steps"},
        {"1-12", "COUNT:BET"},
        {"1,2", "COUNT:BET"},
        {"1,2,4,8", "COUNT:BET"},
        {"1:1,2", "\"1,2\""},
        {"1:1,2:", "\"2:\""},
        {"1:1:2", "COUNT:BET"},
        {"1:1,1:2", "two bets, 1 and 2"},
        {"1.5:1", "count \"1.5\""},
        {"1:2.5", "bet \"2.5\""},
        {"1:1.000", "bet \"1.000\""},
        {"1:-4", "bet \"-4\""},
        {"1:1000001", "0 to 1,000,000"},
        {"10000:1", "too far"},
        {"0:0,1:0", "never bets"},
        {"count,bet\n#DIV/0!,0\n1,1", "Line 2: The count \"#DIV/0!\""},
        {"count,bet\n1,500\n2,1,000", "Line 3: \"1,000\" could be one number"},
        {"bet,count\n2,1,5", "Line 2: \"2,1\" could be one number"},
        {"RC,TC,Bet\n6,1,10", "Line 1: Both \"RC\" and \"TC\""},
        {"Mine\nTC\tUnits\tBet\n1\t1\t25", "Line 2: Both \"Units\" and \"Bet\""},
        {"0:1,<=2:4", "only the lowest"},
        {"count,bet\n1,1\n\n2,four\n", "Line 4: The bet \"four\""},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof FAULTS[0]; i++) {
        BjRamp ramp = ramp_of("7:7");
        BjMessage why;
        ck_assert_msg(!bj_ramp_parse(FAULTS[i][0], strlen(FAULTS[i][0]), &ramp, &why), "%s",
                      FAULTS[i][0]);
        ck_assert_msg(strstr(why.text, FAULTS[i][1]), "%s: %s", FAULTS[i][0], why.text);
        ck_assert_str_eq(bj_ramp_text(&ramp).text, "7:7");
    }
}
END_TEST

START_TEST(the_longest_ramp_comes_back_from_its_text)
{
    BjRamp ramp = {.step_count = BJ_MAX_RAMP_STEPS};
    for (int32_t i = 0; i < BJ_MAX_RAMP_STEPS; i++)
        ramp.steps[i] = (BjRampStep){i - BJ_MAX_COUNT, BJ_MAX_BET};
    const BjRamp again = ramp_of(bj_ramp_text(&ramp).text);
    ck_assert_mem_eq(&ramp, &again, sizeof ramp);

    char longer[sizeof(BjRampText) + 8];
    snprintf(longer, sizeof longer, "%s,1:1", bj_ramp_text(&ramp).text);
    ck_assert(!bj_ramp_parse(longer, strlen(longer), &ramp, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_bet_holds_from_its_count_and_the_first_below_too);
    tcase_add_test(tests, ramps_are_read_as_people_and_spreadsheets_write_them);
    tcase_add_test(tests, a_bad_ramp_is_refused_with_its_cause);
    tcase_add_test(tests, the_longest_ramp_comes_back_from_its_text);
}
