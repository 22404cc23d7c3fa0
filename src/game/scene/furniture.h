/* The shoe, the discard tray and the dealer's rack. docs/artwork.md gives their geometry. */
#pragma once

#include "game/scene/scene.h"

void furniture_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* The shoe alone, in two parts: a card that leaves it passes between them. */
void shoe_draw(StagePicture *picture, StageRect area, float cards, Look look);
void shoe_draw_front(StagePicture *picture, StageRect area);

CardPose shoe_mouth(StageRect area);
