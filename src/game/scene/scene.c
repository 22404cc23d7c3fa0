#include "game/scene/scene.h"

#include <string.h>

static const double OFFER_SECONDS = 0.26;

void scene_aim_at(Scene *scene, const BjView *view)
{
    scene->view = *view;
    scene->view.chips = NULL; /* it belongs to the table, and may be gone by the next frame */
    scene->view_chips = words_of_digits(view->chips ? view->chips : "0");
}

void scene_clear_hands(Scene *scene)
{
    memset(scene->hands, 0, sizeof scene->hands);
    scene->dealer = (SceneHand){0};
    scene->hand_count = 1;
    scene->hands[0].spot = layout_spot(0, 1);
    scene->active = BJ_NO_HAND;
    scene->insurance = 0;
}

CardPose scene_place_of(const Scene *scene, int32_t hand, int32_t index)
{
    const SceneHand *holder = hand == BJ_DEALER ? &scene->dealer : &scene->hands[hand];
    CardPose pose = hand == BJ_DEALER ? layout_dealer_card(index, holder->count)
                                      : layout_player_card(hand, scene->hand_count, index,
                                                           holder->count, holder->doubled);
    pose.face = holder->cards[index].card == BJ_FACE_DOWN ? 0 : 1;
    return pose;
}

void scene_arrange(Scene *scene, StageTween tween)
{
    for (int32_t h = BJ_DEALER; h < scene->hand_count; h++) {
        SceneHand *hand = scene_hand(scene, h);
        for (int32_t i = 0; i < hand->count; i++) {
            SceneCard *card = &hand->cards[i];
            const CardPose place = scene_place_of(scene, h, i);
            if (place.at.x != card->to.at.x || place.at.y != card->to.at.y)
                card_move(card, MOTION_SLIDE, place, tween);
        }
        if (h == BJ_DEALER)
            continue;
        hand->spot_from = scene_spot(hand, tween.start);
        hand->spot = layout_spot(h, scene->hand_count);
        hand->spot_tween = tween;
    }
}

static void show_hand(SceneHand *hand, const BjHandView *view)
{
    hand->count = view->count;
    hand->doubled = view->doubled;
    hand->outcome = view->outcome;
    hand->net = view->net;
    hand->stake = view->outcome == BJ_OUTCOME_NONE ? view->bet : 0;
    for (uint8_t i = 0; i < view->count; i++)
        hand->cards[i] =
            (SceneCard){.card = view->cards[i], .counted = view->cards[i] != BJ_FACE_DOWN};
}

void scene_show(Scene *scene, const BjView *view)
{
    memset(scene, 0, sizeof *scene);
    scene_aim_at(scene, view);
    scene_clear_hands(scene);
    show_hand(&scene->dealer, &view->dealer);
    for (uint8_t i = 0; i < view->hand_count; i++)
        show_hand(&scene->hands[i], &view->hands[i]);
    if (view->hand_count > 0)
        scene->hand_count = view->hand_count;
    scene->active = (int8_t)(view->phase == BJ_PHASE_PLAYING ? view->active : BJ_NO_HAND);
    scene->bank = view->funds;
    scene->chips = scene->view_chips;
    scene->shoe = view->shoe;
    scene->discards = view->discards;
    scene_arrange(scene, (StageTween){0});
}

bool scene_is_behind(const Scene *scene)
{
    return scene->cue_count > 0;
}

bool scene_is_moving(const Scene *scene)
{
    return scene_is_behind(scene) || !stage_tween_is_over(scene->offer_tween, scene->clock) ||
           !stage_tween_is_over(scene->settling, scene->clock);
}

void scene_offer_bet(Scene *scene, BjTenths amount)
{
    if (amount == scene->offer)
        return;
    scene->offer_before = scene->offer;
    scene->offer = amount;
    scene->offer_tween = (StageTween){scene->clock, OFFER_SECONDS};
}

BjTotal scene_hand_total(const SceneHand *hand)
{
    BjCard cards[BJ_MAX_HAND_CARDS] = {0};
    for (uint8_t i = 0; i < hand->count; i++)
        cards[i] = hand->cards[i].counted ? hand->cards[i].card : BJ_FACE_DOWN;
    return bj_total(cards, hand->count);
}

StagePoint scene_spot(const SceneHand *hand, double now)
{
    const float progress = stage_tween_progress(hand->spot_tween, now);
    return progress >= 1
               ? hand->spot
               : stage_mix_points(hand->spot_from, hand->spot, stage_ease_in_out(progress));
}
