#include "game/demo/player.h"

#include "game/screen/bar.h"

#include <string.h>

static const StageName NOTHING = {{0}};

StageName player_find(const App *app, const char *control)
{
    const StageControl *found = stage_ui_find(&app->shell.ui, control);
    return found && !found->disabled ? found->name : NOTHING;
}

static StageName either(StageName first, StageName second)
{
    return first.text[0] ? first : second;
}

static bool is_showing(const App *app, const Panel *panel)
{
    return drawer_panel(&app->drawer) == panel;
}

StageName player_open(const App *app, const Panel *panel)
{
    if (is_showing(app, panel))
        return NOTHING;
    if (is_showing(app, &MENU_PANEL))
        return player_find(app, stage_name("Open %s", panel->title).text);
    return either(player_find(app, "Back"), player_find(app, "Menu"));
}

StageName player_leave(const App *app)
{
    return either(player_find(app, "Close"), player_find(app, "Leave"));
}

StageName player_buy_in(const App *app)
{
    const BjView *view = live_view(app_live(app));
    if (view->phase != BJ_PHASE_BETTING || bj_moves_have(view->legal, BJ_BET))
        return NOTHING;
    if (!is_showing(app, &BUY_IN_PANEL))
        return either(player_leave(app), player_find(app, "Buy in"));
    /* A ready stack for a score of the largest bets, or else the amount that the panel suggests. */
    return either(player_find(app, stage_name("Buy %d", 20 * view->rules.max_bet).text),
                  player_find(app, "Buy"));
}

/* Of those on offer, counting from 1 for the largest. */
static StageName chip(const App *app, int32_t rank)
{
    for (int32_t i = ART_CHIP_VALUES; i-- > 0;) {
        const BjTenths value = art_chip_value(i);
        const StageName name = stage_name("Chip %s", bj_amount_text(value).text);
        if (stage_ui_find(&app->shell.ui, name.text) && --rank == 0)
            return player_find(app, name.text);
    }
    return NOTHING;
}

StageName player_bet(const App *app, int32_t round, int32_t *clicks)
{
    /* 'c' clears the last bet and a digit adds the chip of that rank, so any limits will do. At the
     * built-in tables these make 10, 15, 15, 25, 10, 20, 20, 25 and 25. */
    static const char *const WAGERS[] = {"c2", "3", "", "2", "c33", "2", "", "3", ""};
    const char *wager = WAGERS[round % LENGTH(WAGERS)];
    while (wager[*clicks]) {
        const char click = wager[(*clicks)++];
        const StageName control = click == 'c' ? player_find(app, "Clear") : chip(app, click - '0');
        if (control.text[0])
            return control;
    }
    /* Deal waits for the table's minimum, and Skip stands in for it while the count is asked. */
    return either(either(player_find(app, "Deal"), player_find(app, "Skip")), chip(app, 1));
}

bool player_deals(StageName control)
{
    return strcmp(control.text, "Deal") == 0 || strcmp(control.text, "Skip") == 0;
}

StageName player_liveliest_round(const App *app)
{
    enum { ON_FIRST_PAGE = 6 };
    PastRound rounds[ON_FIRST_PAGE];
    Save *save = session_save(app_session(app));
    int64_t total = 0;
    history_count(save, &total, NULL);
    const size_t count = total < ON_FIRST_PAGE ? (size_t)total : ON_FIRST_PAGE;
    if (count == 0 || !history_page(save, total, count, rounds, NULL))
        return NOTHING;
    const PastRound *best = rounds;
    for (const PastRound *round = best; round < rounds + count; round++)
        if (round->record.move_count > best->record.move_count)
            best = round;
    return player_find(app, stage_name("Round %lld", (long long)best->number).text);
}

StageName player_move(const App *app, BjCommandKind move)
{
    return player_find(app, button_for_move(move, NULL).name);
}
