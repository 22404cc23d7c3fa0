/* The whole picture: the table, the controls and any open panel. */
#pragma once

#include "game/game.h"

void screen_draw(Game *game, StagePicture *picture, float between);
