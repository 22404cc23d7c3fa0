#include "game/app/parts.h"

#include "game/modes/lobby/lobby.h"
#include "game/scene/theme.h"

static const ModeId MODES[] = {[PLACE_FREE] = MODE_FREE,   [PLACE_CAREER] = MODE_CAREER,
                               [PLACE_DAILY] = MODE_DAILY, [PLACE_LESSON] = MODE_LESSON,
                               [PLACE_LOBBY] = MODE_LOBBY, [PLACE_TOURNAMENT] = MODE_TOURNAMENT};

static bool sets_up_a_game(const SessionSetup *setup)
{
    return setup->table || setup->assignment_count > 0 || setup->seed_given || setup->stack ||
           setup->buyin;
}

Request opening_lobby_request(const App *app)
{
    return request_for_mode(MODE_LOBBY, (int32_t)app->game->id);
}

void opening_choose(App *app)
{
    Shell *shell = &app->shell;
    if (lobby_warns_unsaved(app->setup))
        shell_notify(shell, NOT_SAVED, COLOR_GOLD_LIGHT);
    if (app_is_in_trouble(app) || sets_up_a_game(app->setup))
        return;
    if (!session_was_resumed(app->home))
        shell_set(shell, SETTING_PLACE, PLACE_LOBBY);
    const ModeId mode = MODES[shell_setting(shell, SETTING_PLACE)];
    const Request resuming = request_for_mode(mode, true);
    const Request lobby = opening_lobby_request(app);
    if (mode == MODE_LOBBY || (mode != MODE_FREE && !modes_open(app, &resuming)))
        modes_open(app, &lobby);
}

void opening_update(App *app)
{
    if (app_front(app)->id == MODE_LOBBY)
        return;
    for (int32_t place = 0; place < LENGTH(MODES); place++)
        if (MODES[place] == app->game->id)
            shell_set(&app->shell, SETTING_PLACE, place);
}
