#include "game/input.h"

#include "game/betting.h"
#include "game/panels/panel.h"

static const double LINGER_SECONDS = 0.3;

static void steer_focus(Game *game, StageKey key)
{
    const StagePoint direction = {(float)((key == STAGE_KEY_RIGHT) - (key == STAGE_KEY_LEFT)),
                                  (float)((key == STAGE_KEY_DOWN) - (key == STAGE_KEY_UP))};
    if ((direction.x != 0 || direction.y != 0) && game_is_calm(game))
        stage_ui_steer_focus(&game->ui, direction);
}

static void take_key(Game *game, const StageInput *input)
{
    if (input->key == STAGE_KEY_F11 && !input->repeated)
        game_set(game, SETTING_FULLSCREEN, !game_setting(game, SETTING_FULLSCREEN));
    else if (panels_have_keys(game) || !betting_is_open(game))
        steer_focus(game, input->key);
    else
        betting_take_key(game, input);
}

static void time_explanation(Game *game)
{
    const StageControl *control = stage_ui_pointed_at(&game->ui);
    game->explain_tick = control && control->disabled ? game_tick_after(game, LINGER_SECONDS) : 0;
}

void input_take(void *context, const StageInput *input)
{
    Game *game = context;
    const bool urges = input->kind == STAGE_INPUT_PRESS ||
                       (input->kind == STAGE_INPUT_KEY && input->key && !input->repeated);
    if (urges && scene_is_behind(game_scene(game)))
        game->hurrying = true;

    const StageControl *pointed_at = stage_ui_pointed_at(&game->ui);
    const bool taken = stage_ui_input(&game->ui, input, game);
    if (stage_ui_pointed_at(&game->ui) != pointed_at)
        time_explanation(game);
    if (input->kind == STAGE_INPUT_KEY && !taken)
        take_key(game, input);
    if (input->kind == STAGE_INPUT_WHEEL)
        panels_scroll(game, -input->notches);
    if (input->kind == STAGE_INPUT_RESIZED && input->window.w > 0 &&
        !game_setting(game, SETTING_FULLSCREEN)) {
        game_set(game, SETTING_WIDTH, input->window.w);
        game_set(game, SETTING_HEIGHT, input->window.h);
    }
    game->quitting |= input->kind == STAGE_INPUT_QUIT;
    game_attend_to_chores(game);
}
