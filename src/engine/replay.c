#include <blackjack/replay.h>

#include "engine/table_private.h"

#include <stdlib.h>
#include <string.h>

struct BjReplay {
    BjRecord record;
    Playback playback;
    bool has_failed;
};

BjReplay *bj_replay_new(const BjRules *rules, const BjRecord *record)
{
    BjTable *table = table_for_replay(rules, record);
    BjReplay *replay = table ? malloc(sizeof *replay) : NULL;
    if (!replay) {
        bj_table_free(table);
        return NULL;
    }
    *replay =
        (BjReplay){.record = *record, .playback = {.table = table, .record = &replay->record}};
    return replay;
}

void bj_replay_free(BjReplay *replay)
{
    if (replay)
        bj_table_free(replay->playback.table);
    free(replay);
}

static bool ended_as_recorded(const BjReplay *replay)
{
    BjRecord played;
    return bj_table_record(replay->playback.table, &played) &&
           played.card_count == replay->record.card_count &&
           memcmp(played.cards, replay->record.cards, played.card_count) == 0;
}

static bool play_step(BjReplay *replay, BjResponse *log)
{
    replay->has_failed = !playback_step(&replay->playback, log) ||
                         (playback_is_over(&replay->playback) && !ended_as_recorded(replay));
    return !replay->has_failed;
}

bool bj_replay_step(BjReplay *replay, BjResponse *response)
{
    if (bj_replay_is_over(replay) || !response)
        return false;
    BjTable *table = replay->playback.table;
    const BjTenths balance_before = table_balance(table);
    memset(response, 0, sizeof *response);
    const bool played = play_step(replay, response);
    bankroll_add(&table->bankroll, table_balance(table) - balance_before);
    response->error = played ? BJ_OK : BJ_ERROR_NOT_ON_THIS_HAND;
    response->view = bj_table_view(table);
    return played;
}

bool bj_replay_is_over(const BjReplay *replay)
{
    return !replay || replay->has_failed || playback_is_over(&replay->playback);
}

size_t bj_replay_moves_played(const BjReplay *replay)
{
    return replay ? replay->playback.table->record.move_count : 0;
}

BjView bj_replay_view(const BjReplay *replay)
{
    const BjTable *table = replay ? replay->playback.table : NULL;
    BjView view = bj_table_view(table);
    if (table && !bj_replay_is_over(replay) && view.phase != BJ_PHASE_BETTING) {
        const BjRecordedMove next = replay->record.moves[bj_replay_moves_played(replay)];
        view.funds = next.spare * (view.opening_bet / 2);
        view.legal = round_legal(&table->round, &table->rules, view.funds);
    }
    return view;
}

bool bj_record_view(const BjRules *rules, const BjRecord *record, BjView *view)
{
    BjReplay *replay = bj_replay_new(rules, record);
    bool played = replay != NULL;
    while (!bj_replay_is_over(replay))
        played = play_step(replay, NULL);
    if (view) {
        *view = bj_replay_view(replay);
        view->chips = "";
    }
    bj_replay_free(replay);
    return played;
}
