/* The rules of a table. docs/rules.md says what each one means. */
#pragma once

#include <blackjack/command.h>
#include <blackjack/message.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BJ_MAX_DECKS = 8,
    BJ_MAX_HANDS = 4,
    BJ_MAX_BET = 1000000,
    BJ_MIN_PENETRATION = 10, /* the least above 0 */
    BJ_MAX_PENETRATION = 90
};

typedef enum { BJ_PAYS_3_TO_2, BJ_PAYS_6_TO_5 } BjPayout;

typedef enum { BJ_DOUBLE_ANY, BJ_DOUBLE_9_TO_11, BJ_DOUBLE_10_TO_11, BJ_DOUBLE_NONE } BjDoubleRule;

typedef struct {
    uint8_t decks;
    uint8_t penetration; /* percent dealt at the cut card; 0 shuffles before every round */
    uint8_t max_hands;
    int32_t min_bet, max_bet; /* whole chips */
    BjPayout blackjack_pays;
    BjDoubleRule doubling;
    bool hits_soft17;
    bool peeks;
    bool insurance;
    bool double_after_split;
    bool surrender;
} BjRules;

typedef enum {
    BJ_RULE_DECKS,
    BJ_RULE_PENETRATION,
    BJ_RULE_MIN_BET,
    BJ_RULE_MAX_BET,
    BJ_RULE_BLACKJACK_PAYS,
    BJ_RULE_SOFT17,
    BJ_RULE_DEALER_BLACKJACK,
    BJ_RULE_INSURANCE,
    BJ_RULE_DOUBLE,
    BJ_RULE_DOUBLE_AFTER_SPLIT,
    BJ_RULE_MAX_HANDS,
    BJ_RULE_SURRENDER,
    BJ_RULE_COUNT
} BjRule;

/* Every rule can be handled as a number from `min` to `max`, which suits editors and tests. */
typedef struct {
    const char *key;     /* "soft17" */
    const char *accepts; /* "stand or hit" */
    int32_t min, max;
    const char *words[4]; /* the name of each number; all NULL where it is simply a number */
} BjRuleInfo;

typedef struct {
    char text[12];
} BjRuleText;

typedef struct {
    char text[256];
} BjRulesText;

typedef struct {
    const char *name;
    BjRules rules;
} BjNamedRules;

enum { BJ_BUILTIN_TABLES = 3 };

/* casino (the default), shoe and classic; NULL past the last. */
const BjNamedRules *bj_builtin_table(size_t index);

/* By name in either case, or NULL. */
const BjNamedRules *bj_builtin_table_named(const char *name);

const BjRuleInfo *bj_rule_info(BjRule rule);
int32_t bj_rule_get(const BjRules *rules, BjRule rule);
BjRuleText bj_rule_text(const BjRules *rules, BjRule rule);

/* Changes nothing and returns false if the rule has no such value. */
bool bj_rule_set(BjRules *rules, BjRule rule, int32_t value);

/* Applies one "key=value". Whether the rules go together is for bj_rules_check. */
bool bj_rules_assign(BjRules *rules, const char *assignment, BjMessage *why);

bool bj_rules_check(const BjRules *rules, BjMessage *why);
bool bj_rules_equal(const BjRules *a, const BjRules *b);

/* Whether the table has this move at all. */
bool bj_rules_offer(const BjRules *rules, BjCommandKind move);

/* Every assignment, separated by spaces; and back, checked. */
BjRulesText bj_rules_text(const BjRules *rules);
bool bj_rules_parse(const char *text, BjRules *rules, BjMessage *why);
