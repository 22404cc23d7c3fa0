/* The plates that give each hand's total and result. */
#pragma once

#include "game/scene/scene.h"

void labels_draw(StagePicture *picture, const Scene *scene, double now);
