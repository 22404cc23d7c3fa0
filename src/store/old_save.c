/* Formats 1 and 2 have no checksum of the whole save, so their rows are checked against each other.
 */
#include "store/save_private.h"

#include "store/drills.h"
#include "store/history.h"
#include "store/integrity.h"
#include "store/own_tables.h"
#include "store/plot_points.h"
#include "store/progress.h"
#include "store/saved_game.h"

#include <stdlib.h>
#include <string.h>

/* Each of these readers notes damage if a row makes no sense. */
static void read_small_tables(Save *save)
{
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        StatisticsPoint points[STATISTICS_MAX_POINTS];
        const Totals totals = totals_read(save, scope);
        plot_points_read(save, scope, &totals, points);
        free(buy_ins_read(save, scope));
    }
    OwnTables tables;
    BjDrillProgress progress;
    int64_t rounds = 0;
    PastRound latest;
    own_tables_list(save, &tables, NULL);
    drills_read(save, &progress, NULL);
    history_count(save, &rounds, NULL);
    history_page(save, rounds, rounds > 0, &latest, NULL);
}

/* Amounts may have a million digits, so only the last few are compared. */
enum { COMPARED_DIGITS = 15 };
#define COMPARED_TENTHS INT64_C(10000000000000000)

static BjTenths last_digits_of(const char *amount)
{
    const size_t digits = strcspn(amount, ".");
    const char *last = amount + (digits > COMPARED_DIGITS ? digits - COMPARED_DIGITS : 0);
    return strtoll(last, NULL, 10) * BJ_TENTHS_PER_CHIP +
           (amount[digits] ? amount[digits + 1] - '0' : 0);
}

/* Returns the round's result, or 0 if none was in play. No stake is then left on the table. */
static BjTenths finish_round(Save *save, SavedGame *game)
{
    BjResponse response = {.view = bj_table_view(game->table)};
    while (response.view.phase != BJ_PHASE_BETTING && sql_is_ok(save)) {
        const BjCommand move = {.kind = response.view.phase == BJ_PHASE_INSURANCE ? BJ_DECLINE
                                                                                  : BJ_STAND};
        sql_check(save, saved_game_apply(game, move, &response) ? SQLITE_OK : SQLITE_NOMEM);
    }
    return response.event_count > 0 ? response.view.net : 0;
}

/* The chips must be the buy-ins plus the winnings. */
static void check_chips(Save *save)
{
    /* A career that is begun again loses its chips, but keeps its history. */
    Career career;
    bool is_career = false;
    progress_read_career(save, &career, &is_career, NULL);
    SavedGame game = saved_game_read(save);
    char *buy_ins = buy_ins_read(save, SCOPE_ALL_TIME);
    if (game.table && buy_ins && !is_career) {
        const BjTenths winnings = totals_read(save, SCOPE_ALL_TIME).results.net % COMPARED_TENTHS +
                                  finish_round(save, &game);
        const BjTenths chips = last_digits_of(bj_table_view(game.table).chips);
        if ((last_digits_of(buy_ins) + winnings - chips) % COMPARED_TENTHS != 0)
            sql_check(save, SQLITE_CORRUPT);
    }
    free(buy_ins);
    bj_table_free(game.table);
}

void old_save_check(Save *save)
{
    integrity_check_all(save);
    read_small_tables(save);
    check_chips(save);
}
