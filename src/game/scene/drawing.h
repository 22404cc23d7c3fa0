/* Puts a scene into a picture, in table units, as it is at `now` on the scene's clock. */
#pragma once

#include "game/scene/scene.h"

/* Everything that lies on the felt. */
void scene_draw(StagePicture *picture, const Scene *scene, double now, Look look);

/* Its parts, from the bottom up. */
void furniture_draw(StagePicture *picture, const Scene *scene, double now, Look look);
void piles_draw(StagePicture *picture, const Scene *scene, double now);
void furniture_draw_fronts(StagePicture *picture);
void labels_draw(StagePicture *picture, const Scene *scene, double now);
void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now);
void riffle_draw(StagePicture *picture, const Cue *shuffle, double now, Look look);
void flourish_draw_glow(StagePicture *picture, const Cue *flourish, double now);
void flourish_draw(StagePicture *picture, const Cue *flourish, double now);

/* The cue of this kind that is under way, or NULL. */
const Cue *scene_running(const Scene *scene, CueKind kind);
