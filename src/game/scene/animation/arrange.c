/* Sends every card to its place, whenever a hand grows, splits or comes into play. */
#include "game/scene/geometry/spread.h"
#include "game/scene/scene.h"

/* A card that changes size must be repainted, so cards start a frame apart but land together. */
static const double STAGGER = 0.017;

static bool same_points(StagePoint a, StagePoint b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_poses(CardPose a, CardPose b)
{
    return same_points(a.at, b.at) && a.width == b.width && a.angle == b.angle &&
           a.shade == b.shade;
}

static void send_card(SceneCard *card, CardPose place, StageTween *tween)
{
    place.face = card->card == BJ_FACE_DOWN ? 0 : 1;
    if (same_poses(place, card->to))
        return;
    const bool is_arriving = card->motion != MOTION_SLIDE && !card->counted &&
                             !stage_tween_is_over(card->tween, tween->start);
    if (is_arriving) {
        card->to = place;
        return;
    }
    const bool is_repainted = place.width != card->to.width || place.angle != card->to.angle;
    card_move(card, MOTION_SLIDE, place, *tween);
    if (is_repainted && tween->length > 10 * STAGGER)
        *tween = (StageTween){tween->start + STAGGER, tween->length - STAGGER};
}

static Crowd crowd_of(const Scene *scene)
{
    Crowd crowd = {.active = scene->active};
    for (int32_t place = 0; place < PLACES; place++) {
        crowd.hands[place] = scene->seats[place].hand_count;
        for (uint8_t i = 0; i < crowd.hands[place]; i++) {
            crowd.cards[place][i] = scene->seats[place].hands[i].count;
            crowd.doubled[place][i] = scene->seats[place].hands[i].doubled;
        }
    }
    return crowd;
}

static void move_cell(SceneHand *hand, Cell cell, StageTween tween)
{
    if (!same_points(cell.foot.at, hand->cell.foot.at) ||
        !same_points(cell.stake.site.at, hand->cell.stake.site.at) || tween.length == 0) {
        hand->cell_before = scene_hand_cell(hand, tween.start);
        hand->cell_tween = tween;
    }
    hand->cell = cell;
}

static void move_bay(SceneBay *shown, Bay bay, StageTween tween)
{
    if (bay.left != shown->now.left || bay.right != shown->now.right || bay.top != shown->now.top)
        *shown = (SceneBay){shown->now, bay, tween};
}

void scene_arrange(Scene *scene, StageTween tween)
{
    const Layout *layout = &scene->layout;
    const Crowd crowd = crowd_of(scene);
    const Spread spread = spread_out(layout, &crowd);
    StageTween next = tween;
    for (int32_t i = 0; i < scene->dealer.count; i++)
        send_card(&scene->dealer.cards[i], fan_dealer_card(layout, i, scene->dealer.count), &next);
    for (int32_t place = 0; place < PLACES; place++) {
        move_bay(&scene->bays[place], spread.bays[place], tween);
        for (uint8_t h = 0; h < crowd.hands[place]; h++) {
            SceneHand *hand = &scene->seats[place].hands[h];
            move_cell(hand, spread.cells[place][h], tween);
            for (int32_t i = 0; i < hand->count; i++)
                send_card(&hand->cards[i],
                          fan_card(layout, hand->cell, i, hand->count, hand->doubled), &next);
        }
    }
}

Cell scene_hand_cell(const SceneHand *hand, double now)
{
    const float progress = stage_tween_progress(hand->cell_tween, now);
    Cell cell = hand->cell;
    if (progress < 1) {
        const float share = stage_ease_in_out(progress);
        const Cell *before = &hand->cell_before;
        cell.foot.at = stage_mix_points(before->foot.at, cell.foot.at, share);
        cell.stake.site.at = stage_mix_points(before->stake.site.at, cell.stake.site.at, share);
    }
    return cell;
}
