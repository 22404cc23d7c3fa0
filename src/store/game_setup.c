/* From what was asked for at the start, and what was saved, to the game that will be played. */
#include "store/game.h"

#include "store/ledger.h"
#include "store/settings.h"

#include <stdio.h>
#include <stdlib.h>

/* Finds damage before anything is written. Old rounds are left out, since they may be millions. */
static bool check_the_rest(Save *save, Failure *failure)
{
    sql_begin(save, ACCESS_READ);
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        StatisticsPoint points[STATISTICS_MAX_POINTS];
        const Totals totals = totals_read(save, scope);
        points_read(save, scope, &totals, points);
        free(totals_bought(save, scope));
    }
    sql_run(save, "SELECT max(value) FROM settings", NULL);
    OwnTables tables;
    BjDrillProgress progress;
    int64_t rounds = 0;
    PastRound latest;
    return sql_end(save, failure) && own_tables_list(save, &tables, failure) &&
           drills_read(save, &progress, failure) && history_count(save, &rounds, failure) &&
           history_page(save, rounds, rounds > 0, &latest, failure);
}

static bool read_saved_game(SavedGame *game, const char *folder, Failure *failure)
{
    Save *save = save_open_to_read(folder, failure);
    if (!save)
        return false;
    sql_begin(save, ACCESS_READ);
    *game = saved_game_read(save);
    const bool read = sql_end(save, failure) && check_the_rest(save, failure);
    save_close(save);
    return read;
}

static bool start_game(SavedGame *game, const SessionSetup *setup, Failure *failure)
{
    const BjNamedRules *first = bj_builtin_table(0);
    snprintf(game->table_name.text, sizeof game->table_name.text, "%s", first->name);
    game->table = bj_table_new(&first->rules, setup->seed);
    return game->table || failure_out_of_memory(failure);
}

static bool check_resuming(const SessionSetup *setup, Failure *failure)
{
    if (!setup->seed_given && !setup->stack)
        return true;
    const char *flag = setup->seed_given ? "--seed" : "--stack";
    return failure_set(failure, FAILURE_USAGE,
                       "%s holds a saved game, whose cards %s cannot change. Leave out %s to "
                       "resume it, or choose another folder with --data-dir.",
                       folder_save_file(setup->folder).text, flag, flag);
}

static bool take_table(SavedGame *game, const SessionSetup *setup, Failure *failure)
{
    const BjView view = bj_table_view(game->table);
    NamedTable base = {game->table_name, view.rules};
    const char *folder = setup->folder ? setup->folder : setup->tables_folder;
    if (setup->table && !own_tables_find_in(folder, setup->table, &base, failure))
        return false;

    BjRules rules = base.rules;
    BjMessage why;
    for (size_t i = 0; i < setup->assignment_count; i++)
        if (!bj_rules_assign(&rules, setup->assignments[i], &why))
            return failure_set(failure, FAILURE_USAGE, "%s", why.text);
    if (view.phase != BJ_PHASE_BETTING && !bj_rules_equal(&rules, &view.rules))
        return failure_set(failure, FAILURE_USAGE,
                           "The game saved in %s is in the middle of a round, and the rules change "
                           "only between rounds. Leave out --table and --rule to finish it.",
                           folder_save_file(setup->folder).text);
    return saved_game_set_table(game, bj_rules_equal(&rules, &base.rules) ? base.name.text : NULL,
                                &rules, failure);
}

static bool stack_cards(SavedGame *game, const SessionSetup *setup, Failure *failure)
{
    return !setup->stack || bj_table_stack(game->table, setup->stack, setup->stack_count) ||
           failure_set(failure, FAILURE_USAGE, "Those cards cannot be stacked.");
}

static bool buy_in(SavedGame *game, const char *amount, Failure *failure)
{
    BjResponse response;
    return !amount || saved_game_apply(game, (BjCommand){BJ_BUYIN, amount}, &response) ||
           failure_set(failure, FAILURE_USAGE, "%s", response.message.text);
}

bool saved_game_set_up(SavedGame *game, const SessionSetup *setup, Failure *failure)
{
    *game = (SavedGame){0};
    if (setup->folder && !read_saved_game(game, setup->folder, failure))
        return false;
    return (game->table ? check_resuming(setup, failure) : start_game(game, setup, failure)) &&
           take_table(game, setup, failure) && stack_cards(game, setup, failure) &&
           buy_in(game, setup->buyin, failure);
}
