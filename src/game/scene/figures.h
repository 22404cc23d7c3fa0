/* What the player has on each circle, and what a side bet won, in figures. */
#pragma once

#include "game/scene/scene.h"

void figures_draw(StagePicture *picture, const Scene *scene, double now);
