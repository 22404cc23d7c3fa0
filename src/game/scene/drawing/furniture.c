#include "game/scene/drawing/drawing.h"

#include "game/scene/drawing/card_sprite.h"
#include "game/scene/drawing/tray.h"

#include <math.h>

/* Converts a rectangle in the shoe artwork's units to its place within `area`. */
static StageRect part_of_shoe(StageRect area, StageRect part)
{
    const float unit = area.w / SHOE_WIDTH;
    return (StageRect){area.x + part.x * unit, area.y + part.y * unit, part.w * unit,
                       part.h * unit};
}

CardPose shoe_mouth(StageRect area)
{
    const StageRect card = part_of_shoe(area, (StageRect){8, 20, 100, 140});
    return (CardPose){stage_centre(card), .width = roundf(card.w)};
}

void shoe_draw(StagePicture *picture, StageRect area, float cards, Look look)
{
    const float left = 150 * cards / (BJ_MAX_DECKS * BJ_DECK_SIZE);
    stage_image(picture, "table/shoe-base.svg", area, STAGE_WHITE);
    const StagePen pen = picture->pen;
    picture->pen.clip = stage_intersection(
        pen.clip, stage_on_screen(picture, part_of_shoe(area, (StageRect){104, 20, left, 140})));
    stage_image(picture, "table/shoe-stack.svg", part_of_shoe(area, (StageRect){104, 20, 150, 140}),
                STAGE_WHITE);
    picture->pen = pen;
    stage_image(picture, "table/shoe-wedge.svg",
                part_of_shoe(area, (StageRect){104 + left, 20, 28, 140}), STAGE_WHITE);
    if (cards >= 1)
        card_draw(picture, BJ_FACE_DOWN, card_at_rest(shoe_mouth(area)), look);
}

void shoe_draw_front(StagePicture *picture, StageRect area)
{
    stage_image(picture, "table/shoe-front.svg", area, STAGE_WHITE);
}

void furniture_draw(StagePicture *picture, const Scene *scene, double now, Look look)
{
    /* A shuffle empties the tray as it begins, and fills the shoe as it ends. */
    const Cue *shuffle = scene_running(scene, CUE_SHUFFLE);
    const float progress = shuffle ? stage_tween_progress(shuffle->tween, now) : 0;
    const float discards = scene->discards;
    float swept = 0;
    for (uint8_t i = 0, held = 0; i < scene->swept_count; i++) {
        const SceneCard *card = &scene->swept[i];
        held++;
        if (card->motion != MOTION_SWEEP)
            continue;
        swept += stage_tween_is_over(card->tween, now) ? (float)held : 0;
        held = 0;
    }
    stage_image(picture, "table/rack.svg", scene->layout.rack, STAGE_WHITE);
    tray_draw(picture, scene->layout.tray, swept + discards * (1 - stage_phase(progress, 0, 0.25F)),
              false, look);
    shoe_draw(picture, scene->layout.shoe,
              (float)scene->shoe + discards * stage_phase(progress, 0.8F, 1), look);
}
