#include "game/scene/drawing.h"

#include "game/scene/card_sprite.h"
#include "game/scene/theme.h"

typedef enum { LAYER_IN_SHOE, LAYER_ON_FELT, LAYER_IN_AIR } Layer;

const Cue *scene_running(const Scene *scene, CueKind kind)
{
    for (size_t i = 0; i < scene->cue_count; i++)
        if (scene->cues[i].kind == kind && scene->cues[i].state == CUE_RUNNING)
            return &scene->cues[i];
    return NULL;
}

static void draw_cards(StagePicture *picture, const SceneCard *cards, size_t count, Layer layer,
                       double now, Look look)
{
    for (size_t i = 0; i < count; i++) {
        const SceneCard *card = &cards[i];
        const CardMoment moment = card_moment(card, now);
        const Layer own = moment.in_shoe    ? LAYER_IN_SHOE
                          : moment.lift > 0 ? LAYER_IN_AIR
                                            : LAYER_ON_FELT;
        if (own == layer)
            card_draw(picture, card->card, moment,
                      card->motion == MOTION_SWEEP ? card->from.width : card->to.width, look);
    }
}

static void draw_layer(StagePicture *picture, const Scene *scene, Layer layer, double now,
                       Look look)
{
    draw_cards(picture, scene->dealer.cards, scene->dealer.count, layer, now, look);
    for (uint8_t i = 0; i < scene->hand_count; i++)
        draw_cards(picture, scene->hands[i].cards, scene->hands[i].count, layer, now, look);
    draw_cards(picture, scene->swept, scene->swept_count, layer, now, look);
}

/* Among several hands, the one being played glows. */
static void draw_active_glow(StagePicture *picture, const Scene *scene, double now)
{
    if (scene->hand_count < 2 || scene->active == BJ_NO_HAND)
        return;
    const SceneHand *hand = &scene->hands[scene->active];
    for (uint8_t i = 0; i < hand->count; i++) {
        const SceneCard *card = &hand->cards[i];
        CardPose pose = card->to;
        pose.at = card_moment(card, now).pose.at;
        if (card->counted)
            stage_box(picture, stage_grow(layout_card_area(pose), 7),
                      (StageBox){.radius = 16, .fill = stage_fade(COLOR_GOLD, 0.85F), .blur = 9});
    }
}

/* A court card takes most of a frame to rasterise, so that is begun before it turns face up. */
static void prefetch_faces(StagePicture *picture, const Scene *scene, Look look)
{
    for (size_t i = 0; i < scene->cue_count; i++) {
        const Cue *cue = &scene->cues[i];
        const bool shows_face =
            (cue->kind == CUE_CARD || cue->kind == CUE_REVEAL) && cue->event.card != BJ_FACE_DOWN;
        if (shows_face && cue->state != CUE_DONE)
            stage_assets_prefetch(picture->assets, art_face(cue->event.card, look).text,
                                  stage_pixels(picture, CARD_WIDTH));
    }
}

void scene_draw(StagePicture *picture, const Scene *scene, double now, Look look)
{
    const Cue *shuffle = scene_running(scene, CUE_SHUFFLE);
    const Cue *flourish = scene_running(scene, CUE_FLOURISH);
    prefetch_faces(picture, scene, look);
    furniture_draw(picture, scene, now, look);
    draw_layer(picture, scene, LAYER_IN_SHOE, now, look);
    furniture_draw_fronts(picture);
    if (flourish)
        flourish_draw_glow(picture, flourish, now);
    draw_active_glow(picture, scene, now);
    piles_draw(picture, scene, now);
    draw_layer(picture, scene, LAYER_ON_FELT, now, look);
    labels_draw(picture, scene, now);
    draw_layer(picture, scene, LAYER_IN_AIR, now, look);
    piles_draw_travelling(picture, scene, now);
    if (shuffle)
        riffle_draw(picture, shuffle, now, look);
    if (flourish)
        flourish_draw(picture, flourish, now);
}
