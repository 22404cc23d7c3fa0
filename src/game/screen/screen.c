#include "game/screen/screen.h"

#include "game/panels/panel.h"
#include "game/screen/frame.h"

#include <math.h>

static void compose(Game *game, StagePicture *picture, float between)
{
    const StageSize size = picture->size;
    const float scale =
        fminf((float)size.w / SCREEN_LEAST_WIDTH, (float)size.h / SCREEN_LEAST_HEIGHT);
    picture->pen.scale = scale;
    Frame frame = {.game = game,
                   .picture = picture,
                   .width = (float)size.w / scale,
                   .height = (float)size.h / scale,
                   .scene_time =
                       game_scene(game)->clock + between * game_pace(game) / STAGE_TICKS_PER_SECOND,
                   .drawer = panels_openness(game, between)};
    frame.table_width = frame.width - DRAWER_WIDTH * frame.drawer;

    stage_ui_begin(&game->ui);
    camera_draw_table(&frame);
    if (game->trouble.kind == FAILURE_NONE) {
        play_controls_draw(&frame);
        bar_draw(&frame);
        count_draw(&frame);
    }
    drawer_draw(&frame);
    message_draw(&frame);
}

void screen_draw(Game *game, StagePicture *picture, float between)
{
    compose(game, picture, between);
    if (stage_ui_end(&game->ui)) {
        stage_picture_begin(picture, picture->assets, picture->size);
        compose(game, picture, between);
        stage_ui_end(&game->ui);
    }
}
