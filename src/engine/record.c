/* From a finished round to its record, and back. */
#include "engine/table_private.h"

bool bj_table_record(const BjTable *table, BjRecord *record)
{
    if (table->round.phase != BJ_PHASE_BETTING || table->round.hand_count == 0)
        return false;
    const Shoe *shoe = &table->shoe;
    *record = table->record;
    for (uint16_t place = shoe->discards_from; place > shoe->left; place--)
        record->cards[record->card_count++] = shoe->cards[place - 1];
    return true;
}

BjTable *bj_table_for_replay(const BjRules *rules, const BjRecord *record)
{
    if (record->card_count > BJ_MAX_ROUND_CARDS || record->bet < 1 || record->bet > BJ_MAX_BET)
        return NULL;
    BjCardPattern cards[BJ_MAX_ROUND_CARDS] = {0};
    for (uint8_t i = 0; i < record->card_count; i++)
        cards[i] = (BjCardPattern){bj_card_rank(record->cards[i]), bj_card_suit(record->cards[i])};

    BjTable *table = bj_table_new(rules, bj_seed(0));
    if (!table || !bj_table_stack(table, cards, record->card_count)) {
        bj_table_free(table);
        return NULL;
    }
    const BjTenths half_bet = (BjTenths)record->bet * BJ_TENTHS_PER_CHIP / 2;
    bankroll_add(&table->bankroll, (2 + BJ_MAX_SPARE) * half_bet);
    return table;
}
