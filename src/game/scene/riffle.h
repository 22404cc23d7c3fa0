/* The shuffle: two packets leave the tray, riffle into one, and go to the shoe. */
#pragma once

#include "game/scene/scene.h"

void riffle_draw(StagePicture *picture, const Layout *layout, const Cue *shuffle, double now,
                 Look look);
