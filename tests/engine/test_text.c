/* Numbers, cards, commands and rules as people type them. */
#include "base/count_of.h"
#include "engine/random_play.h"
#include "support/play.h"
#include "support/suite.h"

#include <stdlib.h>
#include <utf8proc.h>

/* What is typed, and either what it is read as or words from its refusal. */
typedef struct {
    const char *typed, *read, *refusal;
} Reading;

static void assert_reading(const Reading *expected, const char *read, const BjMessage *why)
{
    ck_assert_pstr_eq(read, expected->read);
    if (!read)
        ck_assert_msg(strstr(why->text, expected->refusal), "%s", why->text);
}

static const Reading NUMBERS[] = {
    {"1000", .read = "1000"},
    {"1,000", .read = "1000"},
    {"1 000", .read = "1000"},
    {"1_000", .read = "1000"},
    {"1\u202F000\u00A0000", .read = "1000000"},
    {"1,00,000", .read = "100000"},
    {"010", .read = "10"},
    {"\uFEFF +25\r\n", .read = "25"},
    {"1.000", .refusal = "point"},
    {"1,5", .refusal = "thousands"},
    {"0,500", .refusal = "thousands"},
    {"1,000,", .refusal = "thousands"},
    {"1,000 000", .refusal = "thousands"},
    {"10 20", .refusal = "thousands"},
    {"10\n100", .refusal = "tab or a line break"},
    {"10\r\n100", .refusal = "tab or a line break"},
    {"10\t100", .refusal = "tab or a line break"},
    {"1e3", .refusal = "exponent"},
    {"-5", .refusal = "negative"},
    {"0", .refusal = "Zero"},
    {" ", .refusal = "missing"},
    {"0x10", .refusal = "not a number"},
    {"%s%n", .refusal = "\"%s%n\" is not a number"},
};

START_TEST(a_number_is_read_or_refused_with_the_reason)
{
    BjMessage why;
    char *digits = bj_number_digits(NUMBERS[_i].typed, &why);
    assert_reading(&NUMBERS[_i], digits, &why);
    free(digits);
}
END_TEST

START_TEST(a_number_may_have_a_million_digits_and_no_more)
{
    char *nines = memset(calloc(BJ_MAX_DIGITS + 2, 1), '9', BJ_MAX_DIGITS + 1);
    ck_assert_ptr_null(bj_number_digits(nines, NULL));
    char *digits = bj_number_digits(nines + 1, NULL);
    ck_assert(digits && strlen(digits) == BJ_MAX_DIGITS);
    free(digits);
    free(nines);
}
END_TEST

START_TEST(a_bounded_number_reaches_both_ends_and_never_wraps)
{
    uint64_t number = 1;
    ck_assert(bj_number_parse("0", 0, UINT64_MAX, &number, NULL) && number == 0);
    ck_assert(bj_number_parse("18446744073709551615", 0, UINT64_MAX, &number, NULL));
    ck_assert(number == UINT64_MAX);
    ck_assert(!bj_number_parse("18446744073709551616", 0, UINT64_MAX, &number, NULL));
    ck_assert(!bj_number_parse("-1", 0, UINT64_MAX, &number, NULL));
}
END_TEST

START_TEST(an_amount_has_no_trailing_zeros)
{
    const BjAmountText texts[] = {bj_amount_text(0), bj_amount_text(100), bj_amount_text(-5),
                                  bj_amount_text(INT64_MIN)};
    ck_assert_str_eq(texts[0].text, "0");
    ck_assert_str_eq(texts[1].text, "10");
    ck_assert_str_eq(texts[2].text, "-0.5");
    ck_assert_str_eq(texts[3].text, "-922337203685477580.8");
}
END_TEST

static const Reading CARDS[] = {
    {"TS 6h", .read = "TS6H"},
    {" 10d,a , k\t", .read = "TDA*K*"},
    {"A♠ 10♥", .read = "ASTH"},
    {"A♠\uFE0F 10♥\uFE0F", .read = "ASTH"},
    {"", .read = ""},
    {"T 1", .refusal = "\"1\" is not a card"},
    {"11", .refusal = "\"11\" is not a card"},
    {"TX", .refusal = "\"TX\" is not a card"},
    {"T6", .refusal = "spaces or commas"},
};

START_TEST(cards_are_read_or_refused_with_the_reason)
{
    BjMessage why;
    size_t count = 0;
    BjCardPattern *cards = bj_cards_parse(CARDS[_i].typed, &count, &why);
    char names[16] = {0};
    for (size_t i = 0; cards && i < count; i++) {
        names[2 * i] = "A23456789TJQK"[cards[i].rank];
        names[2 * i + 1] = "CDHS*"[cards[i].suit];
    }
    assert_reading(&CARDS[_i], cards ? names : NULL, &why);
    free(cards);
}
END_TEST

START_TEST(a_pile_of_any_size_is_bust)
{
    BjCard kings[1000];
    memset(kings, bj_card(BJ_KING, BJ_CLUBS), sizeof kings);
    for (size_t count = 3; count <= sizeof kings; count++)
        ENSURE(bj_total(kings, count).bust && bj_total(kings, count).points > 21);
}
END_TEST

static const Reading ASSIGNMENTS[] = {
    {"decks=1", .read = "decks=1 "},
    {" Soft17 = HIT ", .read = "soft17=hit "},
    {"max-bet=1,000,000", .read = "max_bet=1000000 "},
    {"penetration=75%", .read = "penetration=75 "},
    {"decks=0", .refusal = "1 to 8"},
    {"decks=9", .refusal = "1 to 8"},
    {"decks=257", .refusal = "1 to 8"},
    {"decks", .refusal = "no value"},
    {"penetration=9", .refusal = "10 to 90"},
    {"penetration=91", .refusal = "10 to 90"},
    {"max_bet=1000001", .refusal = "1,000,000"},
    {"max_hands=5", .refusal = "to 4"},
    {"double=8-11", .refusal = "any, 9-11, 10-11 or none"},
    {"jokers=yes", .refusal = "decks, penetration"},
};

START_TEST(a_rule_is_read_or_refused_with_its_values)
{
    const Reading *expected = &ASSIGNMENTS[_i];
    const BjRules casino = rules_with("");
    BjRules rules = casino;
    BjMessage why;
    const bool accepted = bj_rules_assign(&rules, expected->typed, &why);
    assert_reading(expected, accepted ? expected->read : NULL, &why);
    ck_assert(accepted == !bj_rules_equal(&rules, &casino));
    ck_assert(!accepted || strstr(bj_rules_text(&rules).text, expected->read));
}
END_TEST

START_TEST(impossible_rules_are_explained)
{
    BjRules rules;
    BjMessage why;
    ck_assert(!bj_rules_parse("dealer_blackjack=plain", &rules, &why));
    ck_assert_ptr_nonnull(strstr(why.text, "insurance=no"));
    ck_assert(!bj_rules_parse("min_bet=26", &rules, &why));
    ck_assert_ptr_nonnull(strstr(why.text, "max_bet"));
    ck_assert(bj_rules_parse("min_bet=26 max_bet=26 double=none max_hands=1", &rules, &why));
}
END_TEST

static const char *const TABLES[BJ_BUILTIN_TABLES][2] = {
    {"casino", "decks=8 penetration=0 min_bet=1 max_bet=25 blackjack_pays=3:2 soft17=stand "
               "dealer_blackjack=peek insurance=yes double=any double_after_split=yes max_hands=2 "
               "surrender=no"},
    {" Shoe", "decks=8 penetration=75 min_bet=1 max_bet=25 blackjack_pays=3:2 soft17=stand "
              "dealer_blackjack=peek insurance=yes double=any double_after_split=yes max_hands=2 "
              "surrender=no"},
    {"CLASSIC", "decks=8 penetration=0 min_bet=1 max_bet=25 blackjack_pays=3:2 soft17=stand "
                "dealer_blackjack=plain insurance=no double=none double_after_split=no max_hands=1 "
                "surrender=no"},
};

START_TEST(the_built_in_tables_have_their_rules)
{
    const BjRules *rules = &bj_builtin_table_named(TABLES[_i][0])->rules;
    const BjRulesText text = bj_rules_text(rules);
    const BjRules read_back = rules_with(text.text);
    ck_assert_str_eq(text.text, TABLES[_i][1]);
    ck_assert(bj_rules_equal(&read_back, rules));
}
END_TEST

static bool is_utf8(const char *text)
{
    return utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

static size_t write_noise(Random *random, char *line)
{
    static const char *const PIECES[] = {"bet ", "BUYIN ", "hit",  " ",  ",", "1",     "000",
                                         "=",    "♠",      "\xE2", "\r", "T", "decks", "%s%n"};
    char *end = line;
    for (uint32_t pieces = random_below(random, 12); pieces > 0; pieces--) {
        if (random_below(random, 4) == 0)
            *end++ = (char)random_below(random, 256);
        else
            end = stpcpy(end, PIECES[random_below(random, COUNT_OF(PIECES))]);
    }
    *end = '\0';
    return (size_t)(end - line);
}

START_TEST(the_parsers_survive_any_bytes)
{
    Random random = bj_seed(3);
    BjTable *table = stacked_table("", "");
    for (int i = 0; i < 20000; i++) {
        char noise[80];
        const size_t length = write_noise(&random, noise);
        /* Of the exact size, so that the sanitizer sees any read past the end. */
        char *line = memcpy(malloc(length + 1), noise, length + 1);
        BjCommand command;
        BjResponse response = {0};
        const bool accepted =
            bj_command_parse(line, length, &command, &response.message) == BJ_OK &&
            bj_table_apply(table, command, &response);
        ENSURE(accepted || (response.message.text[0] && is_utf8(response.message.text)));

        size_t count = 0;
        BjRules rules;
        free(bj_cards_parse(line, &count, &response.message));
        ENSURE(is_utf8(response.message.text));
        ENSURE(bj_rules_parse(line, &rules, &response.message) || is_utf8(response.message.text));
        free(line);
    }
    bj_table_free(table);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_number_is_read_or_refused_with_the_reason, 0, COUNT_OF(NUMBERS));
    tcase_add_test(tests, a_number_may_have_a_million_digits_and_no_more);
    tcase_add_test(tests, a_bounded_number_reaches_both_ends_and_never_wraps);
    tcase_add_test(tests, an_amount_has_no_trailing_zeros);
    tcase_add_loop_test(tests, cards_are_read_or_refused_with_the_reason, 0, COUNT_OF(CARDS));
    tcase_add_test(tests, a_pile_of_any_size_is_bust);
    tcase_add_loop_test(tests, a_rule_is_read_or_refused_with_its_values, 0, COUNT_OF(ASSIGNMENTS));
    tcase_add_test(tests, impossible_rules_are_explained);
    tcase_add_loop_test(tests, the_built_in_tables_have_their_rules, 0, BJ_BUILTIN_TABLES);
    tcase_add_test(tests, the_parsers_survive_any_bytes);
}
