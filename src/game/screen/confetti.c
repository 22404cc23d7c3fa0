#include "game/screen/page.h"

#include <math.h>

static const float SIZE = 30;

/* Maps random bits to a number from 0 to 1. */
static float share_of(uint64_t bits)
{
    return (float)(bits % 1024) / 1024;
}

static void draw_piece(Frame *frame, int32_t piece, float progress, StagePoint from)
{
    static const struct {
        const char *icon;
        StageColor color;
    } KINDS[] = {{"sparkle", COLOR_GOLD_LIGHT}, {"hearts", 0xFFE5534BU},   {"sparkle", STAGE_WHITE},
                 {"spades", COLOR_GOLD},        {"diamonds", 0xFFF08A5DU}, {"clubs", COLOR_GOOD}};
    const BjSeed lot = bj_seed((uint64_t)piece);
    const float delay = 0.12F * share_of(lot.words[0]);
    const float life = stage_phase(progress, delay, 0.85F + delay);
    if (life <= 0 || life >= 1)
        return;
    const float angle = 2 * STAGE_PI * share_of(lot.words[1]);
    const float flight = (180 + 480 * share_of(lot.words[2])) * (1 - powf(1 - life, 6));
    const float sway = sinf(life * 14 + angle * 5);
    const StagePoint at = {from.x + flight * cosf(angle) + 16 * sway * life,
                           from.y + 0.6F * flight * sinf(angle) + 330 * life * life};
    const float size = (0.5F + 0.5F * share_of(lot.words[3])) * fminf(1, 4 * (1 - life));

    StageSize recipe;
    const StageName file = art_icon(KINDS[piece % LENGTH(KINDS)].icon);
    StageDrawing drawing =
        stage_image_drawing(frame->picture, file.text, stage_rect_around(at, SIZE, SIZE), &recipe);
    drawing.stretch = (StagePoint){size * (0.3F + 0.7F * fabsf(sway)), size};
    drawing.tint = KINDS[piece % LENGTH(KINDS)].color;
    stage_draw(frame->picture, drawing);
}

void confetti_draw(Frame *frame, StageTween tween, StagePoint from, int32_t pieces)
{
    const float progress = stage_tween_progress(tween, frame_seconds(frame));
    for (int32_t piece = 0; piece < pieces; piece++)
        draw_piece(frame, piece, progress, from);
}
