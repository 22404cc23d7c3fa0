#include "game/demo/player.h"

#include "game/panels/panel.h"

#include <string.h>

static const StageName NOTHING = {{0}};

StageName player_find(const Game *game, const char *control)
{
    const StageControl *found = stage_ui_find(&game->ui, control);
    return found && !found->disabled ? found->name : NOTHING;
}

static StageName either(StageName first, StageName second)
{
    return first.text[0] ? first : second;
}

static bool is_showing(const Game *game, PanelId panel)
{
    return game->panels.open && game->panels.shown == panel;
}

StageName player_open(const Game *game, PanelId panel)
{
    if (is_showing(game, panel))
        return NOTHING;
    if (is_showing(game, PANEL_MENU))
        return player_find(game, stage_name("Open %s", panel_title(panel)).text);
    return either(player_find(game, "Back"), player_find(game, "Menu"));
}

StageName player_leave(const Game *game)
{
    return either(player_find(game, "Close"), player_find(game, "Leave"));
}

StageName player_buy_in(const Game *game)
{
    const BjView *view = &game->live.view;
    if (view->phase != BJ_PHASE_BETTING || bj_moves_have(view->legal, BJ_BET))
        return NOTHING;
    if (!is_showing(game, PANEL_BUY_IN))
        return either(player_leave(game), player_find(game, "Buy in"));
    /* A ready stack for a score of the largest bets, or else the amount that the panel suggests. */
    return either(player_find(game, stage_name("Buy %d", 20 * view->rules.max_bet).text),
                  player_find(game, "Buy"));
}

/* Of those on offer, counting from 1 for the largest. */
static StageName chip(const Game *game, int32_t rank)
{
    for (int32_t i = ART_CHIP_VALUES; i-- > 0;) {
        const BjTenths value = art_chip_value(i);
        const StageName name = stage_name("Chip %s", bj_amount_text(value).text);
        if (stage_ui_find(&game->ui, name.text) && --rank == 0)
            return player_find(game, name.text);
    }
    return NOTHING;
}

StageName player_bet(const Game *game, int32_t round, int32_t *clicks)
{
    /* 'c' clears the last bet and a digit adds the chip of that rank, so any limits will do. At the
     * built-in tables these make 10, 15, 15, 25, 10, 20, 20, 25 and 25. */
    static const char *const WAGERS[] = {"c2", "3", "", "2", "c33", "2", "", "3", ""};
    const char *wager = WAGERS[round % LENGTH(WAGERS)];
    while (wager[*clicks]) {
        const char click = wager[(*clicks)++];
        const StageName control =
            click == 'c' ? player_find(game, "Clear") : chip(game, click - '0');
        if (control.text[0])
            return control;
    }
    /* Deal waits for the table's minimum, and Skip stands in for it while the count is asked. */
    return either(either(player_find(game, "Deal"), player_find(game, "Skip")), chip(game, 1));
}

bool player_deals(StageName control)
{
    return strcmp(control.text, "Deal") == 0 || strcmp(control.text, "Skip") == 0;
}

StageName player_liveliest_round(const Game *game)
{
    const HistoryPanel *history = &game->panels.history;
    const PastRound *best = history->rounds;
    for (const PastRound *round = best; round < history->rounds + history->count; round++)
        if (round->record.move_count > best->record.move_count)
            best = round;
    return player_find(game, stage_name("Round %lld", (long long)best->number).text);
}
