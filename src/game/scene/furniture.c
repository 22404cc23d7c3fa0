/* The shoe, the discard tray and the dealer's rack. docs/artwork.md gives their geometry. */
#include "game/scene/card_sprite.h"
#include "game/scene/drawing.h"

static void draw_cropped(StagePicture *picture, const char *name, StageRect area, StageRect shown)
{
    const StagePen pen = picture->pen;
    picture->pen.clip = stage_on_screen(picture, shown);
    stage_image(picture, name, area, STAGE_WHITE);
    picture->pen = pen;
}

static void draw_shoe(StagePicture *picture, float cards, Look look)
{
    const StageRect stack = {SHOE_AREA.x + 104, SHOE_AREA.y + 20, 150, 140};
    const StageRect left = {stack.x, stack.y, stack.w * share_of_eight_decks(cards), stack.h};
    stage_image(picture, "table/shoe-base.svg", SHOE_AREA, STAGE_WHITE);
    draw_cropped(picture, "table/shoe-stack.svg", stack, left);
    stage_image(picture, "table/shoe-wedge.svg", (StageRect){left.x + left.w, left.y, 28, 140},
                STAGE_WHITE);
    if (cards >= 1)
        card_draw_back(picture, layout_shoe_mouth().at, CARD_WIDTH_STOWED, look);
}

static void draw_tray(StagePicture *picture, float cards, Look look)
{
    stage_image(picture, "table/tray-base.svg", TRAY_AREA, STAGE_WHITE);
    if (cards < 1)
        return;
    const StageRect side = {TRAY_AREA.x + 16, TRAY_AREA.y + 140, 100, 56};
    const float hidden = TRAY_PILE_HEIGHT * (1 - share_of_eight_decks(cards));
    draw_cropped(picture, "table/tray-stack.svg", side,
                 (StageRect){side.x, side.y + hidden, side.w, side.h - hidden});
    card_draw_back(picture, layout_tray_top(share_of_eight_decks(cards)).at, CARD_WIDTH_STOWED,
                   look);
}

void furniture_draw(StagePicture *picture, const Scene *scene, double now, Look look)
{
    /* A shuffle empties the tray as it begins, and fills the shoe as it ends. */
    const Cue *shuffle = scene_running(scene, CUE_SHUFFLE);
    const float progress = shuffle ? stage_tween_progress(shuffle->tween, now) : 0;
    const float discards = scene->discards;
    stage_image(picture, "table/rack.svg", RACK_AREA, STAGE_WHITE);
    draw_tray(picture, discards * (1 - stage_phase(progress, 0, 0.25F)), look);
    draw_shoe(picture, (float)scene->shoe + discards * stage_phase(progress, 0.8F, 1), look);
}

void furniture_draw_fronts(StagePicture *picture)
{
    stage_image(picture, "table/shoe-front.svg", SHOE_AREA, STAGE_WHITE);
    stage_image(picture, "table/tray-front.svg", TRAY_AREA, STAGE_WHITE);
}
