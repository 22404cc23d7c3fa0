/* Puts a scene into a picture, in table units, as it is at `now` on the scene's clock. */
#pragma once

#include "game/scene/scene.h"

/* Everything that lies on the felt. */
void scene_draw(StagePicture *picture, const Scene *scene, double now, Look look);
