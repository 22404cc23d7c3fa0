/* Chips on the table, and on their way across it. */
#pragma once

#include "game/scene/scene.h"

Ring pile_ring(const Scene *scene, Pile pile, double now);

void piles_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* The next bet in a circle, without the chips that have yet to land or are in the player's hand. */
BjTenths piles_offered(const Scene *scene, BettingCircle circle, double now);

void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now, Look look);
