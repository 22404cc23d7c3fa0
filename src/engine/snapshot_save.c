#include "engine/snapshot_private.h"

#include "base/count_of.h"

#include <stdlib.h>
#include <string.h>

/* If `bytes` is NULL, the writer only measures the size. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} Writer;

static void put(Writer *out, uint64_t value, size_t bytes)
{
    for (size_t i = 0; out->bytes && i < bytes; i++)
        out->bytes[out->size + i] = (uint8_t)(value >> 8 * i);
    out->size += bytes;
}

static void put_bytes(Writer *out, const void *bytes, size_t count)
{
    if (out->bytes)
        memcpy(out->bytes + out->size, bytes, count);
    out->size += count;
}

static void put_text(Writer *out, const char *text)
{
    put_bytes(out, text, strlen(text) + 1);
}

static void put_shoe(Writer *out, const Shoe *shoe)
{
    for (size_t i = 0; i < COUNT_OF(shoe->random.words); i++)
        put(out, shoe->random.words[i], 8);
    put(out, shoe->left, 2);
    put(out, shoe->must_shuffle, 1);
    put_bytes(out, shoe->cards, shoe->size);
    put(out, shoe->stack_count, 4);
    for (size_t i = 0; i < shoe->stack_count; i++)
        put(out, shoe->stack[i].rank * PATTERN_SUITS + shoe->stack[i].suit, 1);
}

static void put_round(Writer *out, const BjRecord *record)
{
    const BjBets bets = record->bets;
    put_text(out, bj_bets_text(&bets).text);
    put(out, record->move_count, 1);
    for (uint8_t i = 0; i < record->move_count; i++)
        put(out, (uint64_t)record->moves[i].spare << MOVE_BITS | record->moves[i].move, 1);
    put(out, record->neighbour_move_count, 1);
    put_bytes(out, record->neighbour_moves, record->neighbour_move_count);
}

static void put_table(Writer *out, const BjTable *table, const BjRulesText *rules)
{
    const size_t chip_bytes = bankroll_byte_count(&table->bankroll);
    put(out, LATEST_LAYOUT, 1);
    put_text(out, rules->text);
    put_shoe(out, &table->opening_shoe);
    put_round(out, &table->record);
    put(out, chip_bytes, 4);
    if (out->bytes)
        bankroll_export(&table->bankroll, out->bytes + out->size);
    out->size += chip_bytes;
}

uint8_t *bj_table_save(const BjTable *table, size_t *size)
{
    if (!table || !size)
        return NULL;
    const BjRulesText rules = bj_rules_text(&table->rules);
    Writer measure = {0};
    put_table(&measure, table, &rules);
    *size = measure.size;
    Writer out = {.bytes = malloc(*size)};
    if (out.bytes)
        put_table(&out, table, &rules);
    return out.bytes;
}
