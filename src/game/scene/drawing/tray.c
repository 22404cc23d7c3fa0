#include "game/scene/drawing/tray.h"

#include "game/scene/drawing/card_sprite.h"
#include "game/scene/theme.h"
#include "game/scene/words.h"

/* In the artwork's own units. A card is 63.5 mm wide, and 52 of them are 15.6 mm thick. */
static const float ART_WIDTH = 125;
static const float CARD = 84;
static const float DECK = CARD * 15.6F / 63.5F;
static const float FOOT = 198; /* of the pile, at its front */

static StageRect pile_of(StageRect area, float cards)
{
    const float unit = area.w / ART_WIDTH;
    const float height = DECK * cards / BJ_DECK_SIZE;
    return (StageRect){area.x + (ART_WIDTH - CARD) / 2 * unit, area.y + (FOOT - height) * unit,
                       CARD * unit, height * unit};
}

CardPose tray_top(StageRect area, float cards)
{
    const StageRect pile = pile_of(area, cards);
    const float depth = pile.w * CARD_ASPECT * CARD_TILTED;
    return (CardPose){{stage_centre(pile).x, pile.y - depth / 2 + 0.5F}, .width = pile.w};
}

static void draw_marks(StagePicture *picture, StageRect area)
{
    const float unit = area.w / ART_WIDTH;
    for (int32_t decks = 1; decks <= BJ_MAX_DECKS; decks++) {
        const StageRect pile = pile_of(area, (float)decks * BJ_DECK_SIZE);
        stage_fill(picture,
                   (StageRect){pile.x + pile.w * 0.8F, pile.y, pile.w * 0.48F, unit * 0.7F},
                   COLOR_GOLD_DARK);
        stage_text(picture, words("%d", decks).text,
                   (StagePoint){area.x + area.w + 6 * unit, pile.y},
                   bold_text(10 * unit, COLOR_GOLD_LIGHT));
    }
}

void tray_draw(StagePicture *picture, StageRect area, float cards, bool marks, Look look)
{
    stage_image(picture, "table/tray-base.svg", area, STAGE_WHITE);
    if (cards >= 1) {
        const StagePen pen = picture->pen;
        picture->pen.clip = stage_on_screen(picture, pile_of(area, cards));
        stage_image(picture, "table/tray-stack.svg", pile_of(area, BJ_MAX_DECKS * BJ_DECK_SIZE),
                    STAGE_WHITE);
        picture->pen = pen;
        CardFrame top = card_at_rest(tray_top(area, cards));
        top.tilt = 1;
        card_draw(picture, BJ_FACE_DOWN, top, look);
    }
    stage_image(picture, "table/tray-front.svg", area, STAGE_WHITE);
    if (marks)
        draw_marks(picture, area);
}
