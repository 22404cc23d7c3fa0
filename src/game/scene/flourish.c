/* What a blackjack gets: a golden glow, and sparks that fly from the cards. */
#include "game/scene/drawing.h"
#include "game/scene/theme.h"

#include <math.h>

static const float GOLDEN_ANGLE = 2.39996F; /* spreads any number of sparks evenly */

enum { SPARKS = 30 };

static StagePoint middle_of_cards(void)
{
    return (StagePoint){TABLE_MIDDLE, layout_player_card(0, 1, 0, 2, false).at.y};
}

void flourish_draw_glow(StagePicture *picture, const Cue *flourish, double now)
{
    const StagePen pen = picture->pen;
    picture->pen.opacity *= stage_ease_there_and_back(stage_tween_progress(flourish->tween, now));
    stage_box(picture, stage_rect_around(middle_of_cards(), 240, 214),
              (StageBox){.radius = 44, .fill = COLOR_GOLD_LIGHT, .blur = 34});
    picture->pen = pen;
}

void flourish_draw(StagePicture *picture, const Cue *flourish, double now)
{
    const float progress = stage_tween_progress(flourish->tween, now);
    const StagePoint middle = middle_of_cards();
    for (int32_t i = 0; i < SPARKS; i++) {
        const float delay = 0.05F * (float)(i % 5);
        const float life = stage_phase(progress, delay, delay + 0.8F);
        const float angle = GOLDEN_ANGLE * (float)i;
        const float distance = 95 + (70 + 17 * (float)(i % 7)) * stage_ease_out(life);
        const StagePoint at = {middle.x + 1.35F * distance * cosf(angle),
                               middle.y + 0.85F * distance * sinf(angle) + 26 * life * life};
        const float size = stage_ease_there_and_back(life) * (0.45F + 0.18F * (float)(i % 4));
        if (size <= 0)
            continue;
        StageSize recipe;
        const StageName file = art_icon("sparkle");
        StageDrawing spark =
            stage_image_drawing(picture, file.text, stage_rect_around(at, 40, 40), &recipe);
        spark.stretch = (StagePoint){size, size};
        spark.tint = i % 3 ? COLOR_GOLD_LIGHT : STAGE_WHITE;
        stage_draw(picture, spark);
    }
}
