#include "support/suite.h"

#include "base/text.h"
#include "career/daily.h"

#include <stdlib.h>
#include <string.h>
typedef enum { PLAY_BEST, PLAY_STAND, PLAY_HIT } Style;

static BjCommandKind choose(Style style, const BjCoach *coach, const BjView *view)
{
    BjAdvice advice;
    if (style == PLAY_BEST && bj_judge_advise(NULL, coach, view, NULL, &advice))
        return advice.odds.best;
    if (view->phase == BJ_PHASE_INSURANCE)
        return BJ_DECLINE;
    return style == PLAY_HIT ? BJ_HIT : BJ_STAND;
}

/* Stops early, if it has made `most_commands`. */
static DailyTry play_day(Date date, Style style, int most_commands)
{
    DailyTry attempt = {.date = date};
    while (!daily_is_over(&attempt) && most_commands > 0) {
        BjTable *table = daily_table(date, attempt.finished);
        BjResponse response;
        BjCoach coach = {0};
        ck_assert(bj_table_apply(table, daily_buyin(), &response));
        do {
            const BjView before = response.view;
            const BjCommand command = attempt.is_in_round
                                          ? (BjCommand){.kind = choose(style, &coach, &before)}
                                          : daily_bet();
            ck_assert(bj_table_apply(table, command, &response));
            ck_assert(daily_note(&attempt, &coach, &before, command.kind, response.view.phase));
            bj_coach_observe(&coach, &response);
        } while (--most_commands > 0 && attempt.is_in_round);
        bj_table_free(table);
    }
    return attempt;
}

static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 16777619U;
    return hash;
}

START_TEST(dates_are_those_of_the_calendar)
{
    ck_assert_int_eq(date_of(1970, 1, 1), 0);
    ck_assert_str_eq(date_text(date_of(2028, 2, 28) + 1).text, "2028-02-29");
    ck_assert_str_eq(date_text(date_of(2027, 0, 32)).text, "2027-01-01");
    ck_assert_int_eq(date_parts(date_of(2026, 12, 25)).weekday, 4);
    ck_assert_str_eq(date_text(date_of(10000, 1, 1)).text, "9999-12-31");
    ck_assert_int_eq(date_of(1969, 12, 1), 0);
}

/* If this fails, players of different releases no longer play the same shoe. */
START_TEST(the_cards_and_the_rules_never_change)
{
    static const char *const RULES[DAYS_IN_WEEK] = {
        "decks=6 max_hands=4",
        "decks=6 max_hands=4 soft17=hit",
        "decks=8 max_hands=4 surrender=yes",
        "decks=6 dealer_blackjack=no_hole double=9-11",
        "decks=2 max_hands=4 double_after_split=no",
        "decks=6 max_hands=4 soft17=hit surrender=yes",
        "decks=1 soft17=hit",
    };
    const Date monday = date_of(2027, 1, 4);
    uint32_t hash = 2166136261U;
    char first_round[128] = "";
    for (Date date = monday; date < monday + DAYS_IN_WEEK; date++) {
        BjRules frozen;
        const BjRules rules = daily_rules(date);
        ck_assert(bj_rules_parse(RULES[date - monday], &frozen, NULL));
        frozen.min_bet = frozen.max_bet = 100;
        ck_assert(bj_rules_equal(&rules, &frozen));
        const DailyTry attempt = play_day(date, PLAY_HIT, INT32_MAX);
        for (int32_t round = 0; round < DAILY_ROUNDS; round++) {
            BjRecord record;
            ck_assert(daily_record(&attempt, round, &record));
            for (uint8_t i = 0; i < record.card_count; i++) {
                const BjCardName name = bj_card_name(record.cards[i]);
                hash = hash_text(hash, name.text);
                if (date == monday && round == 0)
                    text_append(first_round, sizeof first_round, "%s ", name.text);
            }
        }
    }
    ck_assert_str_eq(first_round, "9S 8C 2S 2D 2H 7C 9H ");
    ck_assert_uint_eq(hash, 2581295991U);
}

START_TEST(no_choice_changes_a_later_deal)
{
    const Date date = date_of(2026, 12, 25);
    const DailyTry timid = play_day(date, PLAY_STAND, INT32_MAX);
    const DailyTry rash = play_day(date, PLAY_HIT, INT32_MAX);
    for (int32_t round = 0; round < DAILY_ROUNDS; round++) {
        BjRecord a, b;
        ck_assert(daily_record(&timid, round, &a) && daily_record(&rash, round, &b));
        ck_assert_mem_eq(a.cards, b.cards,
                         a.card_count < b.card_count ? a.card_count : b.card_count);
    }
}

START_TEST(the_best_play_gives_up_nothing_whatever_it_wins)
{
    const DailyTry attempt = play_day(date_of(2027, 1, 4) + _i, PLAY_BEST, INT32_MAX);
    const DailyScore score = daily_score(&attempt);
    ck_assert(score.decisions >= 15 && score.mistakes == 0 && score.given_up == 0);
    DailyMistake mistake;
    ck_assert(!daily_mistake(&attempt, 0, &mistake));
}

START_TEST(the_mistakes_add_up_to_the_score)
{
    const DailyTry attempt = play_day(date_of(2026, 12, 25), PLAY_STAND, INT32_MAX);
    const DailyScore score = daily_score(&attempt);
    ck_assert_int_gt(score.mistakes, 3);
    double sum = 0;
    DailyMistake mistake;
    for (int32_t i = 0; i < score.mistakes; i++) {
        ck_assert(daily_mistake(&attempt, i, &mistake));
        ck_assert_int_ne(mistake.advice.odds.best, mistake.move);
        ck_assert_int_ne(daily_mark(&attempt.rounds[mistake.round]), MARK_CLEAN);
        sum += bj_advice_price(&mistake.advice, mistake.move);
    }
    ck_assert(!daily_mistake(&attempt, score.mistakes, &mistake));
    ck_assert_double_eq_tol(sum, (double)score.given_up / 10, 0.05 * score.mistakes);
}

START_TEST(a_try_is_read_back_at_any_point)
{
    const DailyTry attempt = play_day(date_of(2026, 12, 26), PLAY_HIT, 1 + 17 * _i);
    FieldsText text;
    daily_encode(&attempt, &text);
    DailyTry read;
    ck_assert(daily_decode(text.text, &read));
    ck_assert(read.date == attempt.date && read.finished == attempt.finished &&
              read.is_in_round == attempt.is_in_round);
    for (size_t i = 0; i < DAILY_ROUNDS; i++) {
        ck_assert_uint_eq(read.rounds[i].move_count, attempt.rounds[i].move_count);
        ck_assert_mem_eq(read.rounds[i].moves, attempt.rounds[i].moves,
                         sizeof read.rounds[i].moves);
    }
    ck_assert_int_eq(daily_score(&read).given_up, daily_score(&attempt).given_up);
}

START_TEST(a_try_that_could_not_have_happened_is_refused)
{
    static const char *const BAD[] = {"finished=21",          "finished=20 in_round=1",
                                      "date=3000000",         "in_round=1 1.moves=2,2,2",
                                      "in_round=1 1.moves=8", "finished=1 1.moves=2 1.prices=0,0"};
    DailyTry attempt;
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        ck_assert_msg(!daily_decode(BAD[i], &attempt), "%s", BAD[i]);
}

START_TEST(every_day_has_its_date_even_in_a_zone_with_leap_seconds)
{
    static const int32_t MONTHS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    setenv("TZ", "right/UTC", 1);
    DateParts expected = {1970, 1, 1, 3};
    Date date = 0;
    for (; date <= LAST_DATE; date++) {
        const DateParts parts = date_parts(date);
        if (memcmp(&parts, &expected, sizeof parts) != 0 ||
            date_of(parts.year, parts.month, parts.day) != date)
            break;
        const int32_t year = expected.year;
        const bool is_leap =
            expected.month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        expected.weekday = (expected.weekday + 1) % DAYS_IN_WEEK;
        expected.day = expected.day % (MONTHS[expected.month - 1] + is_leap) + 1;
        expected.month = expected.day == 1 ? expected.month % 12 + 1 : expected.month;
        expected.year += expected.day == 1 && expected.month == 1;
    }
    ck_assert_int_eq(date, LAST_DATE + 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, dates_are_those_of_the_calendar);
    tcase_add_test(tests, the_cards_and_the_rules_never_change);
    tcase_add_test(tests, no_choice_changes_a_later_deal);
    tcase_add_loop_test(tests, the_best_play_gives_up_nothing_whatever_it_wins, 0, DAYS_IN_WEEK);
    tcase_add_test(tests, the_mistakes_add_up_to_the_score);
    tcase_add_loop_test(tests, a_try_is_read_back_at_any_point, 0, 6);
    tcase_add_test(tests, a_try_that_could_not_have_happened_is_refused);
    tcase_add_test(tests, every_day_has_its_date_even_in_a_zone_with_leap_seconds);
}
