/* Puts a scene into a picture, in table units, as it is at `now` on the scene's clock. */
#pragma once

#include "game/scene/scene.h"

/* Everything that lies on the felt. */
void scene_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* amounts.c: what the player has on each circle, and what a side bet won, in figures. */
void amounts_draw(StagePicture *picture, const Scene *scene, double now);

/* effects.c: what is made of a result: ripples on the felt, a pool of light, sparks. */

/* The parts that lie under the cards and chips, and those that fly over them. */
void effects_draw_under(StagePicture *picture, const Scene *scene, double now);
void effects_draw_over(StagePicture *picture, const Scene *scene, double now);

/* furniture.c: the shoe, the discard tray and the dealer's rack. docs/artwork.md gives their
 * geometry. */
void furniture_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* The shoe alone, in two parts: a card that leaves it passes between them. */
void shoe_draw(StagePicture *picture, StageRect area, float cards, Look look);
void shoe_draw_front(StagePicture *picture, StageRect area);

CardPose shoe_mouth(StageRect area);

/* halo.c: the light that a won hand lies in until the next deal. The more it won by, the more there
 * is. */
void halos_draw(StagePicture *picture, const Scene *scene, double now);

/* labels.c: the plates that give each hand's total and result. */
void labels_draw(StagePicture *picture, const Scene *scene, double now);

/* markings.c: what is marked on the table besides its lettering: the circles, the side bets' pay
 * tables and the neighbours' name plates. */
void markings_draw(StagePicture *picture, const Scene *scene, Look look);

/* piles.c: chips on the table, and on their way across it. */
Ring pile_ring(const Scene *scene, Pile pile, double now);

void piles_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* The next bet in a circle, without the chips that have yet to land or are in the player's hand. */
BjTenths piles_offered(const Scene *scene, BettingCircle circle, double now);

void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now, Look look);

/* riffle.c: the shuffle: two packets leave the tray, riffle into one, and go to the shoe. */
void riffle_draw(StagePicture *picture, const Layout *layout, const Cue *shuffle, double now,
                 Look look);
