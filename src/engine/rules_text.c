/* Formats rules as "key=value" text, in their canonical spelling. */
#include <blackjack/rules.h>

#include "base/text.h"

BjRuleText bj_rule_text(const BjRules *rules, BjRule rule)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    const int32_t value = bj_rule_get(rules, rule);
    BjRuleText result = {{0}};
    if (!rules || !info)
        return result;
    if (info->words[0] && value >= info->min && value <= info->max)
        text_append(result.text, sizeof result.text, "%s", info->words[value]);
    else
        text_append(result.text, sizeof result.text, "%d", value);
    return result;
}

BjRulesText bj_rules_text(const BjRules *rules)
{
    const BjRules *casino = &bj_standard_table(0)->rules;
    BjRulesText result = {{0}};
    for (BjRule rule = 0; rules && rule < BJ_RULE_KINDS; rule++)
        if (rule <= BJ_RULE_SURRENDER || bj_rule_get(rules, rule) != bj_rule_get(casino, rule))
            text_append(result.text, sizeof result.text, "%s%s=%s", result.text[0] ? " " : "",
                        bj_rule_info(rule)->key, bj_rule_text(rules, rule).text);
    return result;
}
