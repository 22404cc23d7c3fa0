/* How a card gets from one pose to another. */
#pragma once

#include "game/scene/geometry/fan.h"

#include <stage/tween.h>

typedef enum {
    MOTION_SLIDE,  /* along the felt */
    MOTION_DEAL,   /* out of the shoe's mouth, over the table and face up */
    MOTION_TURN,   /* over, where it lies */
    MOTION_PEEK,   /* one corner up and down again */
    MOTION_GATHER, /* under the last card of its hand, and so out of sight */
    MOTION_SWEEP   /* face down and into the tray */
} Motion;

typedef struct {
    BjCard card;
    bool counted; /* it lies face up, so the total includes it */
    Motion motion;
    CardPose from, to;
    StageTween tween;
} SceneCard;

/* A card at one instant. Its bitmap is painted for a pose at rest, and only stretched on the way:
 * turning or tinting it in every frame would be too slow in software. It changes bitmap in the flip
 * or, in a slide, where it is fastest. */
typedef struct {
    CardPose pose;
    CardPose painted;
    float lift; /* off the felt, 0 to 1 */
    float curl; /* of its corner, 0 to 1 */
    float tilt; /* away from the eye, as in the tray, 0 to 1 */
    bool in_shoe;
    bool is_gone;
} CardMoment;

CardMoment card_moment(const SceneCard *card, double now);

static inline CardMoment card_at_rest(CardPose pose)
{
    return (CardMoment){.pose = pose, .painted = pose};
}

/* Sets the card going from wherever it is as the tween starts. */
void card_move(SceneCard *card, Motion motion, CardPose to, StageTween tween);
