#include "game/scene/drawing/portraits.h"

#include "game/scene/art.h"

#include <math.h>

static void draw_square(StagePicture *picture, StageRect area, StageName name)
{
    const float side = fminf(area.w, area.h);
    stage_image(picture, name.text, stage_rect_around(stage_centre(area), side, side), STAGE_WHITE);
}

void portrait_draw(StagePicture *picture, StageRect area, const char *id, PortraitMood mood)
{
    static const char *const MOODS[PORTRAIT_MOODS] = {"plain", "pleased", "glum"};
    draw_square(picture, area, stage_name("tournament/rivals/%s-%s.svg", id, MOODS[mood]));
}

void token_draw(StagePicture *picture, StageRect area, int32_t number)
{
    draw_square(picture, area, stage_name("tournament/token-%d.svg", number));
}

void trophy_draw(StagePicture *picture, StageRect area, int32_t circuit)
{
    draw_square(picture, area, stage_name("tournament/trophy-%d.svg", circuit));
}

void button_puck_draw(StagePicture *picture, StageRect area)
{
    draw_square(picture, area, stage_name("tournament/button.svg"));
}
