#include "engine/table_private.h"
#include "engine/words.h"

#include <stdlib.h>
#include <string.h>

static void clear_round(BjTable *table)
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
    clear_round(table);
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
    if (!bj_rules_check(rules, why))
        return false;
    if (bj_rules_equal(rules, &table->rules))
        return true;
    if (table->round.phase != BJ_PHASE_BETTING)
        return refuse(why, "The rules change only between rounds. Finish this round first.");
    open_table(table, rules);
    return true;
}

bool bj_table_stack(BjTable *table, const BjCardPattern *cards, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (cards[i].rank > BJ_KING || cards[i].suit > BJ_ANY_SUIT)
            return false;
    BjCardPattern *stack = table->round.phase == BJ_PHASE_BETTING ? copy_stack(cards, count) : NULL;
    if (!stack)
        return false;
    free(table->stack);
    table->shoe.stack = table->stack = stack;
    table->shoe.stack_count = count;
    clear_round(table);
    return true;
}

void table_deal(BjTable *table, int32_t bet, BjResponse *log)
{
    clear_round(table);
    table->record.bet = bet;
    round_start(&table->round, &(Dealer){&table->rules, &table->shoe, log},
                (BjTenths)bet * BJ_TENTHS_PER_CHIP);
}

void table_move(BjTable *table, BjRecordedMove move, BjResponse *log)
{
    table->record.moves[table->record.move_count++] = move;
    round_play(&table->round, &(Dealer){&table->rules, &table->shoe, log}, move.move);
}

static BjError buy_in(BjTable *table, const char *amount, BjResponse *response)
{
    char *digits = bj_number_digits(amount, &response->message);
    if (!digits)
        return BJ_ERROR_BAD_AMOUNT;
    bankroll_buy(&table->bankroll, digits);
    free(digits);
    return BJ_OK;
}

static BjError place_bet(BjTable *table, const char *amount, BjResponse *response)
{
    int32_t bet = 0;
    const BjError error = table_check_bet(table, amount, &bet, &response->message);
    if (error != BJ_OK)
        return error;
    table_deal(table, bet, response);
    bankroll_add(&table->bankroll, table->round.balance);
    return BJ_OK;
}

static void make_move(BjTable *table, BjCommandKind move, BjResponse *response)
{
    const BjTenths balance_before = table->round.balance;
    const BjTenths spare = bankroll_funds(&table->bankroll) / (table->round.bet / 2);
    table_move(
        table,
        (BjRecordedMove){(uint8_t)move, spare < BJ_MAX_SPARE ? (uint8_t)spare : BJ_MAX_SPARE},
        response);
    bankroll_add(&table->bankroll, table->round.balance - balance_before);
}

static BjError carry_out(BjTable *table, BjCommand command, BjResponse *response)
{
    if (command.kind == BJ_BUYIN)
        return buy_in(table, command.amount, response);
    if (command.kind == BJ_BET)
        return place_bet(table, command.amount, response);
    const BjError error = bj_table_check(table, command, &response->message);
    if (error == BJ_OK && command.kind <= BJ_DECLINE)
        make_move(table, command.kind, response);
    return error;
}

bool bj_table_apply(BjTable *table, BjCommand command, BjResponse *response)
{
    memset(response, 0, sizeof *response);
    response->error = carry_out(table, command, response);
    response->view = bj_table_view(table);
    return response->error == BJ_OK;
}
