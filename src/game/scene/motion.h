/* How a card gets from one pose to another. */
#pragma once

#include "game/scene/layout.h"

#include <stage/tween.h>

typedef enum {
    MOTION_SLIDE, /* along the felt */
    MOTION_DEAL,  /* out of the shoe's mouth, over the table and face up */
    MOTION_TURN,  /* over, where it lies */
    MOTION_PEEK,  /* one corner up and down again */
    MOTION_SWEEP  /* face down and into the tray */
} Motion;

typedef struct {
    BjCard card;
    bool counted; /* it lies face up, so the total includes it */
    Motion motion;
    CardPose from, to;
    StageTween tween;
} SceneCard;

/* A card at one instant. */
typedef struct {
    CardPose pose;
    float lift; /* off the felt, 0 to 1 */
    float curl; /* of its corner, 0 to 1 */
    bool in_shoe;
} CardMoment;

CardMoment card_moment(const SceneCard *card, double now);

/* Sets the card going from wherever it is as the tween starts. */
void card_move(SceneCard *card, Motion motion, CardPose to, StageTween tween);
