#include "engine/snapshot_private.h"

#include "base/count_of.h"

#include <stdlib.h>
#include <string.h>

/* Layout 1 stores these rules as 4-byte numbers, in this order. */
static const BjRule FIRST_RULES[] = {BJ_RULE_DECKS,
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
                                     BJ_RULE_SURRENDER};

typedef struct {
    const uint8_t *next;
    size_t left;
    bool overran;
    bool is_first_layout;
} Reader;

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

static const char *get_text(Reader *in)
{
    const char *text = (const char *)in->next;
    const size_t length = strnlen(text, in->left);
    if (length == in->left) {
        in->overran = true;
        return NULL;
    }
    in->next += length + 1;
    in->left -= length + 1;
    return text;
}

static bool restore_rules(Reader *in, BjRules *rules)
{
    if (!in->is_first_layout)
        return bj_rules_parse(get_text(in), rules, NULL);
    for (size_t i = 0; i < COUNT_OF(FIRST_RULES); i++)
        if (!bj_rule_set(rules, FIRST_RULES[i], (int32_t)get(in, 4)))
            return false;
    return true;
}

static BjTable *restore_empty_table(Reader *in)
{
    const uint64_t layout = get(in, 1);
    in->is_first_layout = layout == FIRST_LAYOUT;
    BjRules rules = {0};
    if (layout < FIRST_LAYOUT || layout > LATEST_LAYOUT || !restore_rules(in, &rules))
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

static bool restore_bets(Reader *in, BjRecord *record)
{
    if (in->is_first_layout) {
        record->bets.spots[0].bet = (int32_t)get(in, 4);
        return true;
    }
    const char *text = get_text(in);
    return text && (!text[0] || bj_bets_parse(text, &record->bets, NULL));
}

static bool restore_moves(Reader *in, BjRecord *record)
{
    record->move_count = (uint8_t)get(in, 1);
    if (record->move_count > BJ_MAX_ROUND_MOVES)
        return false;
    for (uint8_t i = 0; i < record->move_count; i++) {
        const uint8_t code = (uint8_t)get(in, 1);
        record->moves[i] = (BjRecordedMove){code % (1 << MOVE_BITS), code >> MOVE_BITS};
    }
    record->neighbour_move_count = in->is_first_layout ? 0 : (uint8_t)get(in, 1);
    if (record->neighbour_move_count > BJ_MAX_ROUND_MOVES)
        return false;
    for (uint8_t i = 0; i < record->neighbour_move_count; i++)
        record->neighbour_moves[i] = (uint8_t)get(in, 1);
    return true;
}

static bool restore_round(Reader *in, BjTable *table)
{
    BjRecord record = {0};
    if (!restore_bets(in, &record) || !restore_moves(in, &record))
        return false;
    if (bj_bets_total(&record.bets) == 0)
        return record.move_count == 0 && record.neighbour_move_count == 0;
    Playback playback = {.table = table, .record = &record};
    while (!playback_is_over(&playback))
        if (!playback_step(&playback, NULL))
            return false;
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
    Reader in = {.next = bytes, .left = bytes ? size : 0};
    BjTable *table = restore_empty_table(&in);
    if (table && restore_shoe(&in, table) && restore_stack(&in, table) &&
        restore_round(&in, table) && restore_bankroll(&in, table))
        return table;
    bj_table_free(table);
    return NULL;
}
