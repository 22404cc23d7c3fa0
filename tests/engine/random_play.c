#include "engine/random_play.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static BjRules random_rules(Random *random)
{
    enum { HIGHEST_LIMIT = 30 };
    BjRules rules = bj_builtin_table(0)->rules;
    do {
        for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
            const BjRuleInfo *info = bj_rule_info(rule);
            const int32_t most = info->max == BJ_MAX_BET ? HIGHEST_LIMIT : info->max;
            bj_rule_set(&rules, rule, (int32_t)random_below(random, (uint32_t)most + 1));
        }
    } while (!bj_rules_check(&rules, NULL));
    return rules;
}

BjTable *random_table(Random *random)
{
    const BjRules rules = random_rules(random);
    BjTable *table = bj_table_new(&rules, bj_seed(random_next(random)));
    /* A run of few ranks makes for the splits and long hands that chance seldom deals. */
    BjCardPattern stack[40];
    const BjRank ranks[] = {BJ_ACE, BJ_TWO, (BjRank)random_below(random, BJ_RANKS)};
    const size_t count = random_below(random, sizeof stack / sizeof stack[0]);
    for (size_t i = 0; i < count; i++)
        stack[i] = (BjCardPattern){ranks[random_below(random, 3)],
                                   (BjSuit)random_below(random, BJ_ANY_SUIT + 1)};
    ENSURE(bj_table_stack(table, stack, count));
    return table;
}

BjCommand random_legal_command(Random *random, const BjTable *table, BjAmountText *amount)
{
    const BjView view = bj_table_view(table);
    if (view.legal == 0) {
        *amount = bj_amount_text((1 + random_below(random, 150)) * BJ_TENTHS_PER_CHIP);
        return (BjCommand){BJ_BUYIN, amount->text};
    }
    for (;;) {
        const int32_t bet =
            view.rules.min_bet +
            (int32_t)random_below(random, (uint32_t)(view.rules.max_bet - view.rules.min_bet + 1));
        *amount = bj_amount_text(bet * BJ_TENTHS_PER_CHIP);
        const BjCommandKind move = random_below(random, BJ_MOVE_KINDS);
        if (bj_moves_have(view.legal, move) &&
            (move != BJ_BET || bet * BJ_TENTHS_PER_CHIP <= view.funds))
            return (BjCommand){move, amount->text};
    }
}

void assert_same_tables(const BjTable *a, const BjTable *b)
{
    size_t size_a = 0;
    size_t size_b = 0;
    uint8_t *bytes_a = bj_table_save(a, &size_a);
    uint8_t *bytes_b = bj_table_save(b, &size_b);
    ENSURE(size_a == size_b && memcmp(bytes_a, bytes_b, size_a) == 0);
    free(bytes_a);
    free(bytes_b);
}
