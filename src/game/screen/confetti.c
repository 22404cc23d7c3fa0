#include "game/screen/nodes.h"

#include <math.h>

static const float SIZE = 30;

/* Maps random bits to a number from 0 to 1. */
static float share_of(uint64_t bits)
{
    return (float)(bits % 1024) / 1024;
}

static void draw_piece(StagePicture *picture, int32_t piece, float progress, StagePoint from)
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
        stage_image_drawing(picture, file.text, stage_rect_around(at, SIZE, SIZE), &recipe);
    drawing.stretch = (StagePoint){size * (0.3F + 0.7F * fabsf(sway)), size};
    drawing.tint = KINDS[piece % LENGTH(KINDS)].color;
    stage_draw(picture, drawing);
}

typedef struct {
    float progress;
    int32_t pieces;
} Burst;

static void paint_burst(StagePicture *picture, StageRect area, const void *data)
{
    const Burst *burst = data;
    for (int32_t piece = 0; piece < burst->pieces; piece++)
        draw_piece(picture, piece, burst->progress, stage_centre(area));
}

void add_confetti(StageNode *parent, StageTween tween, int32_t pieces)
{
    const Burst burst = {stage_tween_progress(tween, frame_seconds(frame_of(parent))), pieces};
    stage_add(
        parent,
        (StageNode){.is_on_top = true, .layout.floats = true, STAGE_PAINT(paint_burst, burst)});
}
