#include "cli/window.h"

#include "cli/json.h"
#include "game/app/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_t *json_of_controls(const StageUi *ui)
{
    json_t *controls = json_object();
    for (size_t i = 0; i < ui->count; i++) {
        const StageControl *control = &ui->controls[i];
        const StagePoint middle = stage_centre(control->area);
        json_object_set_new(controls, control->name.text,
                            json_pack("{s:i, s:i, s:b, s:b}", "x", (int)middle.x, "y",
                                      (int)middle.y, "enabled", !control->disabled, "in_view",
                                      stage_contains(control->visible, middle)));
    }
    return controls;
}

static json_t *json_of_texts(const StagePicture *picture)
{
    json_t *texts = json_array();
    for (size_t i = 0; i < picture->count; i++)
        if (stage_sprite_is_text(&picture->sprites[i]))
            json_array_append_new(texts, json_string(picture->sprites[i].label));
    return texts;
}

static json_t *json_of_game(const App *app)
{
    const BjTournament *tournament = app_showing_of(app, app->game).tournament;
    if (tournament) {
        const BjTournamentView view = view_to_report(tournament);
        return json_of_tournament(&view);
    }
    const BjView view = session_view(app_session(app));
    json_t *object = json_of_view(&view);
    if (app->game->id == MODE_TOURNAMENT)
        json_object_set_new(object, "tournament", json_null());
    return object;
}

void trace_print(App *app, const StagePicture *picture, char **last)
{
    if (app_activity(app) != STAGE_RESTING)
        return;
    const StageControl *focused = stage_ui_focused(&app->shell.ui);
    const Panel *panel = drawer_panel(&app->drawer);
    json_t *state =
        json_pack("{s:s, s:o, s:s?, s:[ii], s:s?, s:o, s:o}", "mode", app->game->mode->name, "view",
                  json_of_game(app), "panel", panel ? panel->title : NULL, "size", picture->size.w,
                  picture->size.h, "focus", focused ? focused->name.text : NULL, "controls",
                  json_of_controls(&app->shell.ui), "texts", json_of_texts(picture));
    char *line = json_dumps(state, 0);
    json_decref(state);
    if (line && (!*last || strcmp(line, *last) != 0)) {
        puts(line);
        fflush(stdout);
    }
    free(*last);
    *last = line;
}
