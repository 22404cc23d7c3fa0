/* What is made of a result: ripples on the felt, a pool of light, sparks. */
#pragma once

#include "game/scene/scene.h"

/* The parts that lie under the cards and chips, and those that fly over them. */
void flourish_draw_under(StagePicture *picture, const Scene *scene, double now);
void flourish_draw_over(StagePicture *picture, const Scene *scene, double now);
