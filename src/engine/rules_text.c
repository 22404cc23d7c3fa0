/* Rules as "key=value" text. */
#include <blackjack/chips.h>
#include <blackjack/rules.h>

#include "engine/words.h"

#include <stdio.h>
#include <string.h>

BjRuleText bj_rule_text(const BjRules *rules, BjRule rule)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    const int32_t value = bj_rule_get(rules, rule);
    BjRuleText result;
    if (info->words[0])
        snprintf(result.text, sizeof result.text, "%s", info->words[value]);
    else
        snprintf(result.text, sizeof result.text, "%d", value);
    return result;
}

BjRulesText bj_rules_text(const BjRules *rules)
{
    BjRulesText result = {{0}};
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
        const size_t used = strlen(result.text);
        snprintf(result.text + used, sizeof result.text - used, "%s%s=%s", used ? " " : "",
                 bj_rule_info(rule)->key, bj_rule_text(rules, rule).text);
    }
    return result;
}

/* Flags are written with dashes, so people write keys with them too. */
static bool find_rule(Span key, BjRule *rule)
{
    Excerpt name = span_excerpt(key);
    for (char *dash = strchr(name.text, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    for (*rule = 0; *rule < BJ_RULE_COUNT; (*rule)++)
        if (span_is(span_of(name.text), bj_rule_info(*rule)->key))
            return true;
    return false;
}

static bool set_from_text(BjRules *rules, BjRule rule, Span value)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    if (info->words[0]) {
        for (int32_t i = info->min; i <= info->max; i++)
            if (span_is(value, info->words[i]))
                return bj_rule_set(rules, rule, i);
        return false;
    }
    if (rule == BJ_RULE_PENETRATION && value.length > 0 && value.start[value.length - 1] == '%')
        value.length--;
    uint64_t number = 0;
    return bj_number_parse(span_excerpt(value).text, 0, INT32_MAX, &number, NULL) &&
           bj_rule_set(rules, rule, (int32_t)number);
}

static bool refuse_key(Span key, BjMessage *why)
{
    BjRulesText keys = {{0}};
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
        const size_t used = strlen(keys.text);
        snprintf(keys.text + used, sizeof keys.text - used, "%s%s", used ? ", " : "",
                 bj_rule_info(rule)->key);
    }
    return refuse(why, "\"%s\" is not a rule. Write KEY=VALUE, with one of these keys: %s.",
                  span_excerpt(key).text, keys.text);
}

static bool assign(BjRules *rules, Span assignment, BjMessage *why)
{
    const char *equals = memchr(assignment.start, '=', assignment.length);
    const size_t key_length = equals ? (size_t)(equals - assignment.start) : assignment.length;
    const Span key = span_trim((Span){assignment.start, key_length});
    const Span value = span_trim(span_after(assignment, key_length + (equals != NULL)));

    BjRule rule = 0;
    if (!find_rule(key, &rule))
        return refuse_key(key, why);
    const BjRuleInfo *info = bj_rule_info(rule);
    if (value.length == 0)
        return refuse(why, "%s has no value. Write %s=VALUE, with %s.", info->key, info->key,
                      info->accepts);
    return set_from_text(rules, rule, value) ||
           refuse(why, "%s cannot be \"%s\". It takes %s.", info->key, span_excerpt(value).text,
                  info->accepts);
}

bool bj_rules_assign(BjRules *rules, const char *assignment, BjMessage *why)
{
    return assign(rules, span_of(assignment), why);
}

bool bj_rules_parse(const char *text, BjRules *rules, BjMessage *why)
{
    BjRules parsed = bj_builtin_table(0)->rules;
    Span rest = span_of(text);
    for (Span word = span_next_word(&rest, ""); word.length; word = span_next_word(&rest, ""))
        if (!assign(&parsed, word, why))
            return false;
    if (!bj_rules_check(&parsed, why))
        return false;
    *rules = parsed;
    return true;
}
