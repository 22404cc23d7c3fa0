/* One card, with its shadow. */
#pragma once

#include "game/scene/animation/motion.h"
#include "game/scene/art.h"

/* How tall a card in the tray looks, as a share of its height. */
#define CARD_TILTED 0.2F

void card_draw(StagePicture *picture, BjCard card, CardMoment moment, Look look);

/* Upright and at rest. BJ_FACE_DOWN gives the back. */
void card_draw_flat(StagePicture *picture, BjCard card, StagePoint at, float width, Look look);

/* A soft light from under a card, at rest in this pose but for its place. */
void card_draw_glow(StagePicture *picture, CardPose pose, float strength);

/* Has another thread rasterise a face: a court card takes most of a frame. */
void card_prefetch(const StagePicture *picture, BjCard card, Look look);
