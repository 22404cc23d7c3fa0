/* What is marked on the table besides its lettering: the circles, the side bets' pay tables and
 * the neighbours' name plates. */
#pragma once

#include "game/scene/scene.h"

void markings_draw(StagePicture *picture, const Scene *scene, Look look);
