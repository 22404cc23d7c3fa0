#include <blackjack/rules.h>

#include "engine/words.h"

#define CASINO_RULES(cut)                                                                          \
    {                                                                                              \
        .decks = 8, .penetration = (cut), .min_bet = 1, .max_bet = 25, .peeks = true,              \
        .insurance = true, .doubling = BJ_DOUBLE_ANY, .double_after_split = true, .max_hands = 2   \
    }

static const BjNamedRules TABLES[BJ_BUILTIN_TABLES] = {
    {"casino", CASINO_RULES(0)},
    {"shoe", CASINO_RULES(75)},
    {"classic",
     {.decks = 8, .min_bet = 1, .max_bet = 25, .doubling = BJ_DOUBLE_NONE, .max_hands = 1}},
};

static const BjRuleInfo RULES[BJ_RULE_COUNT] = {
    {"decks", "1 to 8", 1, BJ_MAX_DECKS, {0}},
    {"penetration", "0 (shuffle before every round) or 10 to 90", 0, BJ_MAX_PENETRATION, {0}},
    {"min_bet", "1 to 1,000,000 whole chips", 1, BJ_MAX_BET, {0}},
    {"max_bet", "1 to 1,000,000 whole chips", 1, BJ_MAX_BET, {0}},
    {"blackjack_pays", "3:2 or 6:5", 0, 1, {"3:2", "6:5"}},
    {"soft17", "stand or hit", 0, 1, {"stand", "hit"}},
    {"dealer_blackjack", "peek or plain", 0, 1, {"plain", "peek"}},
    {"insurance", "yes or no", 0, 1, {"no", "yes"}},
    {"double", "any, 9-11, 10-11 or none", 0, 3, {"any", "9-11", "10-11", "none"}},
    {"double_after_split", "yes or no", 0, 1, {"no", "yes"}},
    {"max_hands", "1 (no split) to 4", 1, BJ_MAX_HANDS, {0}},
    {"surrender", "yes or no", 0, 1, {"no", "yes"}},
};

const BjNamedRules *bj_builtin_table(size_t index)
{
    return index < BJ_BUILTIN_TABLES ? &TABLES[index] : NULL;
}

const BjNamedRules *bj_builtin_table_named(const char *name)
{
    for (size_t i = 0; i < BJ_BUILTIN_TABLES; i++)
        if (span_is(span_trim(span_of(name)), TABLES[i].name))
            return &TABLES[i];
    return NULL;
}

const BjRuleInfo *bj_rule_info(BjRule rule)
{
    return &RULES[rule];
}

/* Each rule with its field and that field's type, for the getter and the setter alike. */
#define FOR_EACH_RULE(X)                                                                           \
    X(BJ_RULE_DECKS, decks, uint8_t)                                                               \
    X(BJ_RULE_PENETRATION, penetration, uint8_t)                                                   \
    X(BJ_RULE_MIN_BET, min_bet, int32_t)                                                           \
    X(BJ_RULE_MAX_BET, max_bet, int32_t)                                                           \
    X(BJ_RULE_BLACKJACK_PAYS, blackjack_pays, BjPayout)                                            \
    X(BJ_RULE_SOFT17, hits_soft17, bool)                                                           \
    X(BJ_RULE_DEALER_BLACKJACK, peeks, bool)                                                       \
    X(BJ_RULE_INSURANCE, insurance, bool)                                                          \
    X(BJ_RULE_DOUBLE, doubling, BjDoubleRule)                                                      \
    X(BJ_RULE_DOUBLE_AFTER_SPLIT, double_after_split, bool)                                        \
    X(BJ_RULE_MAX_HANDS, max_hands, uint8_t)                                                       \
    X(BJ_RULE_SURRENDER, surrender, bool)

int32_t bj_rule_get(const BjRules *rules, BjRule rule)
{
#define GET(name, field, type) [name] = (int32_t)rules->field,
    const int32_t values[BJ_RULE_COUNT] = {FOR_EACH_RULE(GET)};
#undef GET
    return values[rule];
}

static bool rule_admits(BjRule rule, int32_t value)
{
    if (rule == BJ_RULE_PENETRATION && value > 0 && value < BJ_MIN_PENETRATION)
        return false;
    return value >= RULES[rule].min && value <= RULES[rule].max;
}

bool bj_rule_set(BjRules *rules, BjRule rule, int32_t value)
{
    if (!rule_admits(rule, value))
        return false;
#define SET(name, field, type)                                                                     \
    if (rule == (name))                                                                            \
        rules->field = (type)value;
    FOR_EACH_RULE(SET)
#undef SET
    return true;
}

bool bj_rules_check(const BjRules *rules, BjMessage *why)
{
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++)
        if (!rule_admits(rule, bj_rule_get(rules, rule)))
            return refuse(why, "%s must be %s.", RULES[rule].key, RULES[rule].accepts);
    if (rules->insurance && !rules->peeks)
        return refuse(why, "Insurance needs a dealer who peeks for blackjack. Choose insurance=no "
                           "or dealer_blackjack=peek.");
    if (rules->min_bet > rules->max_bet)
        return refuse(why,
                      "The minimum bet (%d) is above the maximum (%d). Lower min_bet or raise "
                      "max_bet.",
                      rules->min_bet, rules->max_bet);
    return true;
}

bool bj_rules_equal(const BjRules *a, const BjRules *b)
{
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++)
        if (bj_rule_get(a, rule) != bj_rule_get(b, rule))
            return false;
    return true;
}

bool bj_rules_offer(const BjRules *rules, BjCommandKind move)
{
    switch (move) {
    case BJ_DOUBLE:
        return rules->doubling != BJ_DOUBLE_NONE;
    case BJ_SPLIT:
        return rules->max_hands > 1;
    case BJ_SURRENDER:
        return rules->surrender;
    case BJ_INSURE:
    case BJ_DECLINE:
        return rules->insurance;
    default:
        return true;
    }
}
