#include "game/app/parts.h"

static void steer_focus(App *app, StageKey key)
{
    const StagePoint direction = {(float)((key == STAGE_KEY_RIGHT) - (key == STAGE_KEY_LEFT)),
                                  (float)((key == STAGE_KEY_DOWN) - (key == STAGE_KEY_UP))};
    if ((direction.x != 0 || direction.y != 0) && app_is_idle(app))
        stage_ui_move_focus_towards(&app->shell.ui, direction);
}

static bool mode_takes(const App *app, const StageInput *input)
{
    const OpenMode *front = app_front(app);
    return !drawer_has_keys(&app->drawer) && front->mode->take_input &&
           front->mode->take_input(front->state, input);
}

static void take_leftover(App *app, const StageInput *input)
{
    Shell *shell = &app->shell;
    const bool is_key = input->kind == STAGE_INPUT_KEY;
    if (is_key && input->key == STAGE_KEY_F11 && !input->repeated)
        shell_set(shell, SETTING_FULLSCREEN, !shell_setting(shell, SETTING_FULLSCREEN));
    else if (input->kind == STAGE_INPUT_WHEEL && drawer_panel(&app->drawer))
        drawer_scroll(&app->drawer, -input->notches);
    else if (!mode_takes(app, input) && is_key)
        steer_focus(app, input->key);
}

/* Records the window's new placement in the settings, without applying it again. */
static void note_placement(Settings *settings, StagePlacement placement)
{
    settings->of[SETTING_WIDTH] = setting_nearest(SETTING_WIDTH, placement.plain.w);
    settings->of[SETTING_HEIGHT] = setting_nearest(SETTING_HEIGHT, placement.plain.h);
    settings->of[SETTING_MAXIMISED] = placement.maximised;
    settings->of[SETTING_FULLSCREEN] = placement.fullscreen;
}

void input_take(App *app, const StageInput *input)
{
    const bool hurries = input->kind == STAGE_INPUT_PRESS || input->kind == STAGE_INPUT_ACTIVATE ||
                         (input->kind == STAGE_INPUT_KEY && input->key && !input->repeated);
    Tabletop *top = app_showing(app).top;
    if (hurries && top)
        tabletop_hurry(top);
    if (!shell_take_input(&app->shell, input) && !reading_take_input(app, input))
        take_leftover(app, input);
    if (input->kind == STAGE_INPUT_PLACEMENT_CHANGED)
        note_placement(&app->shell.settings, input->placement);
    if (input->kind == STAGE_INPUT_QUIT)
        shell_request(&app->shell, (Request){.kind = REQUEST_QUIT});
}
