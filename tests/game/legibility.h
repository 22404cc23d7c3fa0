/* Whether a table can be read, judged from the sprites of its picture. */
#pragma once

#include "game/scene/scene.h"

/* For a scene whose cards are at rest. Every card is within the window, clear of the other hands
 * and the furniture, and has its index showing; nothing lies over a card or over a hand's total.
 * Returns the height of the smallest rank on a card, in pixels. */
float expect_table_legible(const StagePicture *picture, const Scene *scene);
