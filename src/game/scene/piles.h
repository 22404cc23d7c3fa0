/* Chips on the table, and on their way across it. */
#pragma once

#include "game/scene/scene.h"

Ring pile_ring(const Scene *scene, Pile pile, double now);

void piles_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* How much the player has on each circle, in figures. */
void piles_draw_figures(StagePicture *picture, const Scene *scene, double now);

void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now, Look look);
