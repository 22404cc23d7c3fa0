#include "base/phrase.h"
#include "engine/table_private.h"

#include <stdlib.h>
#include <string.h>

void table_clear(BjTable *table)
{
    shoe_clear_table(&table->shoe);
    table->round = (Round){0};
    table->record = (BjRecord){0};
    table->opening_shoe = table->shoe;
}

static void open_table(BjTable *table, const BjRules *rules)
{
    table->rules = *rules;
    shoe_fill(&table->shoe, rules->decks);
    table_clear(table);
}

BjTable *bj_table_new(const BjRules *rules, BjSeed seed)
{
    BjTable *table = bj_rules_check(rules, NULL) ? calloc(1, sizeof *table) : NULL;
    if (!table)
        return NULL;
    table->shoe.random = random_from_seed(seed);
    bankroll_init(&table->bankroll);
    open_table(table, rules);
    return table;
}

static BjCardPattern *copy_stack(const BjCardPattern *cards, size_t count)
{
    BjCardPattern *copy = calloc(count + 1, sizeof *copy);
    if (copy && count > 0)
        memcpy(copy, cards, count * sizeof *copy);
    return copy;
}

BjTable *bj_table_copy(const BjTable *table)
{
    if (!table)
        return NULL;
    const Shoe *opening = &table->opening_shoe;
    BjCardPattern *stack = copy_stack(opening->stack, opening->stack_count);
    BjTable *copy = stack ? malloc(sizeof *copy) : NULL;
    if (!copy) {
        free(stack);
        return NULL;
    }
    *copy = *table;
    copy->opening_shoe.stack = copy->stack = stack;
    copy->shoe.stack = stack + (opening->stack_count - table->shoe.stack_count);
    bankroll_init_copy(&copy->bankroll, &table->bankroll);
    return copy;
}

void bj_table_free(BjTable *table)
{
    if (!table)
        return;
    bankroll_clear(&table->bankroll);
    free(table->stack);
    free(table);
}

bool bj_table_set_rules(BjTable *table, const BjRules *rules, BjMessage *why)
{
    if (!table)
        return refuse(why, "No table was given.");
    if (!bj_rules_check(rules, why))
        return false;
    if (bj_rules_equal(rules, &table->rules))
        return true;
    if (table->round.phase != BJ_PHASE_BETTING)
        return refuse(why, N_("The rules change only between rounds. Finish this round first."));
    open_table(table, rules);
    return true;
}

bool bj_table_stack(BjTable *table, const BjCardPattern *cards, size_t count)
{
    if (!table || (!cards && count > 0))
        return false;
    for (size_t i = 0; i < count; i++)
        if (cards[i].rank > BJ_KING || cards[i].suit > BJ_ANY_SUIT)
            return false;
    BjCardPattern *stack = table->round.phase == BJ_PHASE_BETTING ? copy_stack(cards, count) : NULL;
    if (!stack)
        return false;
    free(table->stack);
    table->shoe.stack = table->stack = stack;
    table->shoe.stack_count = count;
    table_clear(table);
    return true;
}

BjNeighbours *table_neighbours(BjTable *table)
{
    return table ? &table->neighbours : NULL;
}
