/* The whole picture: the table, the mode's controls, any open panel and the rail's message. */
#pragma once

#include "game/app/state.h"

void picture_draw(App *app, StagePicture *picture, float between);
