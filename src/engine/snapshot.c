/* A table as bytes; docs/engine.md gives the layout. The round is kept as its opening shoe, bet and
 * moves, and restored by playing them, so no bytes can describe a round that could not happen. */
#include "engine/table_private.h"
#include "engine/words.h"

#include <stdlib.h>

enum {
    SNAPSHOT_VERSION = 1,
    FIXED_BYTES = 1 + 4 * BJ_RULE_COUNT + 32 + 2 + 1 + 4 + 4 + 1 + 4,
    PATTERN_SUITS = BJ_SUITS + 1
};

typedef struct {
    const uint8_t *next;
    size_t left;
    bool overran;
} Reader;

static void put(uint8_t **out, uint64_t value, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        *(*out)++ = (uint8_t)(value >> 8 * i);
}

static uint64_t get(Reader *in, size_t bytes)
{
    if (in->left < bytes) {
        in->overran = true;
        return 0;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < bytes; i++)
        value |= (uint64_t)*in->next++ << 8 * i;
    in->left -= bytes;
    return value;
}

uint8_t *bj_table_save(const BjTable *table, size_t *size)
{
    const Shoe *shoe = &table->opening_shoe;
    const BjRecord *record = &table->record;
    const size_t chip_bytes = bankroll_byte_count(&table->bankroll);
    *size = FIXED_BYTES + shoe->stack_count + shoe->size + record->move_count + chip_bytes;
    uint8_t *bytes = malloc(*size);
    if (!bytes)
        return NULL;

    uint8_t *out = bytes;
    put(&out, SNAPSHOT_VERSION, 1);
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++)
        put(&out, (uint64_t)bj_rule_get(&table->rules, rule), 4);
    for (size_t i = 0; i < COUNT_OF(shoe->random.words); i++)
        put(&out, shoe->random.words[i], 8);
    put(&out, shoe->left, 2);
    put(&out, shoe->must_shuffle, 1);
    for (uint16_t i = 0; i < shoe->size; i++)
        put(&out, shoe->cards[i], 1);
    put(&out, shoe->stack_count, 4);
    for (size_t i = 0; i < shoe->stack_count; i++)
        put(&out, shoe->stack[i].rank * PATTERN_SUITS + shoe->stack[i].suit, 1);
    put(&out, (uint64_t)record->bet, 4);
    put(&out, record->move_count, 1);
    for (uint8_t i = 0; i < record->move_count; i++)
        put(&out, (uint64_t)record->moves[i].spare << 4 | record->moves[i].move, 1);
    put(&out, chip_bytes, 4);
    bankroll_export(&table->bankroll, out);
    return bytes;
}

static BjTable *restore_empty_table(Reader *in)
{
    if (get(in, 1) != SNAPSHOT_VERSION)
        return NULL;
    BjRules rules = {0};
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++)
        if (!bj_rule_set(&rules, rule, (int32_t)get(in, 4)))
            return NULL;
    Random random;
    for (size_t i = 0; i < COUNT_OF(random.words); i++)
        random.words[i] = get(in, 8);
    return random_is_stuck(&random) ? NULL : bj_table_new(&rules, random);
}

static bool restore_shoe(Reader *in, BjTable *table)
{
    Shoe *shoe = &table->shoe;
    shoe->left = (uint16_t)get(in, 2);
    shoe->must_shuffle = get(in, 1) != 0;
    uint8_t copies[BJ_DECK_SIZE] = {0};
    for (uint16_t i = 0; i < shoe->size; i++) {
        shoe->cards[i] = (BjCard)get(in, 1);
        if (shoe->cards[i] >= BJ_DECK_SIZE || ++copies[shoe->cards[i]] > table->rules.decks)
            return false;
    }
    return shoe->left <= shoe->size;
}

static bool restore_stack(Reader *in, BjTable *table)
{
    const size_t count = get(in, 4);
    BjCardPattern *stack = count <= in->left ? calloc(count + 1, sizeof *stack) : NULL;
    if (!stack)
        return false;
    for (size_t i = 0; i < count; i++) {
        const uint64_t code = get(in, 1);
        stack[i] = (BjCardPattern){(BjRank)(code / PATTERN_SUITS), (BjSuit)(code % PATTERN_SUITS)};
    }
    const bool stacked = bj_table_stack(table, stack, count);
    free(stack);
    return stacked;
}

static bool restore_round(Reader *in, BjTable *table)
{
    const int32_t bet = (int32_t)get(in, 4);
    const uint64_t move_count = get(in, 1);
    if (bet == 0)
        return move_count == 0;
    if (bet < table->rules.min_bet || bet > table->rules.max_bet)
        return false;
    table_deal(table, bet, NULL);
    for (uint64_t i = 0; i < move_count; i++) {
        const uint8_t code = (uint8_t)get(in, 1);
        const BjRecordedMove move = {code & 0xF, code >> 4};
        if (move.move == BJ_BET || move.move > BJ_DECLINE ||
            round_obstacle(&table->round, &table->rules, move.move, BJ_FUNDS_CAP) != OBSTACLE_NONE)
            return false;
        table_move(table, move, NULL);
    }
    return true;
}

static bool restore_bankroll(Reader *in, BjTable *table)
{
    const size_t count = get(in, 4);
    if (in->overran || count != in->left)
        return false;
    bankroll_import(&table->bankroll, in->next, count);
    return true;
}

BjTable *bj_table_restore(const uint8_t *bytes, size_t size)
{
    Reader in = {bytes, size, false};
    BjTable *table = restore_empty_table(&in);
    if (table && restore_shoe(&in, table) && restore_stack(&in, table) &&
        restore_round(&in, table) && restore_bankroll(&in, table))
        return table;
    bj_table_free(table);
    return NULL;
}
