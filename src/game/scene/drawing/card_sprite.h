/* One card, with its shadow. */
#pragma once

#include "game/scene/animation/motion.h"
#include "game/scene/art.h"

/* How tall a card in the tray looks, as a share of its height. */
#define CARD_TILTED 0.2F

void card_draw(StagePicture *picture, BjCard card, CardFrame moment, Look look);

/* Upright and at rest. BJ_FACE_DOWN gives the back. */
void card_draw_flat(StagePicture *picture, BjCard card, StagePoint at, float width, Look look);

/* A soft glow under a card. `pose` has the card's resting size and angle, and its position now. */
void card_draw_glow(StagePicture *picture, CardPose pose, float strength);

/* Rasterises a face ahead of time on another thread, since a court card takes most of a frame. */
void card_prefetch(const StagePicture *picture, BjCard card, Look look);
