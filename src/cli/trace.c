#include "cli/trace.h"

#include "cli/json.h"
#include "game/panels/panel.h"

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
                            json_pack("{s:i, s:i, s:b}", "x", (int)middle.x, "y", (int)middle.y,
                                      "enabled", !control->disabled));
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

void trace_print(Game *game, const StagePicture *picture, char **last)
{
    if (game_activity(game) != STAGE_RESTING)
        return;
    const BjView view = session_view(game->session);
    const StageControl *focused = stage_ui_focused(&game->ui);
    json_t *state =
        json_pack("{s:o, s:s?, s:[ii], s:s?, s:o, s:o}", "view", json_of_view(&view), "panel",
                  game->panels.open ? panel_title(game->panels.shown) : NULL, "size",
                  picture->size.w, picture->size.h, "focus", focused ? focused->name.text : NULL,
                  "controls", json_of_controls(&game->ui), "texts", json_of_texts(picture));
    char *line = json_dumps(state, 0);
    json_decref(state);
    if (line && (!*last || strcmp(line, *last) != 0)) {
        puts(line);
        fflush(stdout);
    }
    free(*last);
    *last = line;
}
