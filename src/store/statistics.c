#include "store/game.h"
#include "store/ledger.h"

#include <stdlib.h>
#include <string.h>

static char *chips_in_hand(Save *save)
{
    SavedGame game = saved_game_read(save);
    char *chips = strdup(game.table ? bj_table_view(game.table).chips : "0");
    sql_check(save, chips ? SQLITE_OK : SQLITE_NOMEM);
    bj_table_free(game.table);
    return chips;
}

bool statistics_read(Save *save, Scope scope, Statistics *statistics, Failure *failure)
{
    sql_begin(save, ACCESS_READ);
    const Totals totals = totals_read(save, scope);
    statistics->results = totals.results;
    statistics->coach = totals.coach;
    statistics->chips = chips_in_hand(save);
    statistics->bought = totals_bought(save, scope);
    statistics->point_count = points_read(save, scope, &totals, statistics->points);
    if (sql_end(save, failure))
        return true;
    statistics_free(statistics);
    return false;
}

void statistics_free(Statistics *statistics)
{
    free(statistics->chips);
    free(statistics->bought);
    statistics->chips = statistics->bought = NULL;
}
