#include "game/state.h"

#include "game/betting.h"
#include "game/coaching.h"
#include "game/drill.h"
#include "game/input.h"
#include "game/panels/panel.h"
#include "game/replay.h"
#include "game/scene/choreography.h"
#include "game/scene/theme.h"
#include "game/screen/screen.h"

#include <stdlib.h>

static const double HURRY = 5;
static const double DOUBLE_CLICK_SECONDS = 0.2;
static const double VEIL_SECONDS = 0.3;

Game *game_open(const SessionSetup *setup, Failure *failure)
{
    *failure = (Failure){.kind = FAILURE_NONE};
    Session *session = session_open(setup, failure);
    if (!session && failure->kind != FAILURE_USAGE && failure->kind != FAILURE_LOCKED)
        session = session_open(&(SessionSetup){.seed = setup->seed}, NULL);
    if (!session)
        return NULL;
    Game *game = stage_allocate(sizeof *game);
    game->setup = setup;
    game->session = session;
    game->trouble = *failure;
    game->settings = settings_load(game_save(game));
    game->drill.random = bj_seed(setup->seed.words[0]);
    return game;
}

void game_close(Game *game)
{
    if (!game)
        return;
    oracle_free(game->oracle);
    settings_flush(&game->settings, game_save(game), NULL);
    panels_free(&game->panels);
    bj_table_free(game->replay.table);
    bj_table_free(game->drill.table);
    session_close(game->session);
    free(game);
}

Settings *game_settings(Game *game)
{
    return &game->settings;
}

bool game_take_demo_request(Game *game)
{
    const bool wanted = game->wants_demo;
    game->wants_demo = false;
    return wanted;
}

void game_quit(void *context, int32_t unused)
{
    (void)unused;
    ((Game *)context)->quitting = true;
}

void game_return(void *context, int32_t unused)
{
    (void)unused;
    game_enter(context, MODE_LIVE);
    game_pause(context, DOUBLE_CLICK_SECONDS);
}

void game_adopt(Game *game, Session *session)
{
    session_close(game->session);
    game->session = session;
    game->trouble.kind = FAILURE_NONE;
    game_resync(game);
}

void game_enter(Game *game, Mode mode)
{
    choreography_finish(&game->live);
    game->live.sounds = 0;
    game->mode = mode;
    game->veil = game_tween(game, VEIL_SECONDS);
    game->notice.text[0] = '\0';
    stage_ui_reset_focus(&game->ui);
}

void game_resync(Game *game)
{
    const BjView view = session_view(game->session);
    game_enter(game, MODE_LIVE);
    scene_show(&game->live, &view);
    game->moment = ++game->moments;
    game->reviewing = (Reviewing){.may_be_waiting = true};
    game->panels.stale = true;
    betting_reset(game);
}

static const Scene *shown_scene(const Game *game)
{
    return game->mode == MODE_LIVE ? &game->live : &game->aside;
}

bool game_is_calm(const Game *game)
{
    return !scene_is_behind(shown_scene(game)) && game->tick >= game->calm_tick;
}

StageTween game_tween(const Game *game, double seconds)
{
    return (StageTween){game_seconds(game),
                        game_setting(game, SETTING_SPEED) == SPEED_INSTANT ? 0 : seconds};
}

uint64_t game_tick_after(const Game *game, double seconds)
{
    return game->tick + (uint64_t)(seconds * STAGE_TICKS_PER_SECOND);
}

void game_pause(Game *game, double seconds)
{
    game->calm_tick = game_tick_after(game, seconds);
}

double game_pace(const Game *game)
{
    static const double PACES[] = {
        [SPEED_SLOW] = 0.65, [SPEED_NORMAL] = 1, [SPEED_FAST] = 1.9, [SPEED_INSTANT] = 1};
    return PACES[game_setting(game, SETTING_SPEED)] * (game->hurrying ? HURRY : 1);
}

void game_animate(Game *game, const BjResponse *response)
{
    choreography_plan(game_scene(game), response);
    game->hurrying = false;
    game->notice.text[0] = '\0';
    game_pause(game, DOUBLE_CLICK_SECONDS);
}

void game_animate_aside(Game *game, BjResponse *response)
{
    /* Such a table is new, so it begins with a shuffle, which is no part of the round shown. */
    if (response->event_count > 0 && response->events[0].kind == BJ_EVENT_SHUFFLE) {
        response->event_count--;
        for (uint8_t i = 0; i < response->event_count; i++)
            response->events[i] = response->events[i + 1];
    }
    game_animate(game, response);
}

void game_play_sound(Game *game, Sound sound)
{
    const float level = (float)game_setting(game, SETTING_VOLUME) / FULL_VOLUME;
    if (!game_setting(game, SETTING_MUTED))
        game->host->play(game->host->context, art_sound(sound).text, level * level);
}

void game_notify(Game *game, const char *text, StageColor color)
{
    game->notice = words("%s", text);
    game->notice_color = color;
}

bool game_check(Game *game, bool succeeded, const Failure *failure)
{
    if (!succeeded)
        game_notify(game, failure->text, COLOR_BAD);
    return succeeded;
}

void game_set(Game *game, SettingId id, int32_t value)
{
    game->settings.of[id] = value;
    if (id == SETTING_FULLSCREEN)
        game->host->set_fullscreen(game->host->context, value != 0);
    if (id == SETTING_VOLUME)
        game->settings.of[SETTING_MUTED] = false;
}

void game_attend_to_chores(Game *game)
{
    if (!game_is_calm(game))
        return;
    game->hurrying = false;
    Failure failure;
    game_check(game, settings_flush(&game->settings, game_save(game), &failure), &failure);
    coaching_attend(game);
    if (game->mode == MODE_LIVE)
        betting_attend(game);
    else if (game->mode == MODE_REPLAY)
        replay_attend(game);
    else
        drill_attend(game);
    panels_refresh(game);
}

static void play_scene_sounds(Game *game)
{
    Scene *scene = game_scene(game);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        if (scene->sounds & 1U << sound)
            game_play_sound(game, sound);
    scene->sounds = 0;
}

static void update(void *context)
{
    Game *game = context;
    Scene *scene = game_scene(game);
    game->tick++;
    choreography_advance(scene, game_pace(game) / STAGE_TICKS_PER_SECOND);
    if (game_setting(game, SETTING_SPEED) == SPEED_INSTANT) {
        choreography_finish(scene);
        scene->sounds &= 1U << SOUND_PLACE | ~0U << SOUND_WIN; /* not all at once */
    }
    play_scene_sounds(game);
    game_attend_to_chores(game);
}

static void draw(void *context, StagePicture *picture, float between)
{
    screen_draw(context, picture, between);
}

StageActivity game_activity(const Game *game)
{
    if (game->quitting)
        return STAGE_FINISHED;
    const bool moving =
        !game_is_calm(game) || scene_is_moving(shown_scene(game)) || panels_are_sliding(game) ||
        !stage_tween_is_over(game->veil, game_seconds(game)) || game->tick < game->explain_tick;
    return moving ? STAGE_MOVING : STAGE_RESTING;
}

static StageActivity activity(const void *context)
{
    return game_activity(context);
}

StageProgram game_start(Game *game, const StageHost *host)
{
    game->host = host;
    game->oracle = oracle_new(host);
    game->ui.pointer = (StagePoint){-1, -1};
    game_resync(game);
    if (game->trouble.kind != FAILURE_NONE)
        panels_open(game, PANEL_TROUBLE);
    game_attend_to_chores(game);
    /* The first frame shows things in their places. */
    choreography_finish(&game->live);
    game->panels.slide = game->veil = (StageTween){0};
    return (StageProgram){game, input_take, update, draw, activity};
}
