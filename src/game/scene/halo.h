/* The light that a won hand lies in until the next deal. The more it won by, the more there is. */
#pragma once

#include "game/scene/scene.h"

void halos_draw(StagePicture *picture, const Scene *scene, double now);
