/* The discard tray, seen from the front. It is true to scale: a deck is a quarter as thick as a
 * card is wide, so that the decks in it can be judged by eye. */
#pragma once

#include "game/scene/art.h"
#include "game/scene/geometry/fan.h"

/* `area` is TRAY_ASPECT times as tall as it is wide. With `marks`, a scale gives the decks. */
void tray_draw(StagePicture *picture, StageRect area, float cards, bool marks, Look look);

/* The pose of the top card when the tray holds `cards` cards. */
CardPose tray_top(StageRect area, float cards);
