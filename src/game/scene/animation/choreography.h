/* Turns a response's events into a timetable of cues, and plays it. */
#pragma once

#include "game/scene/scene.h"

/* Plans the animation of a response. Any earlier one is finished first. */
void choreography_plan(Scene *scene, const BjResponse *response);

/* Moves the scene's clock on, and runs the cues that fall due. */
void choreography_advance(Scene *scene, double seconds);

/* Jumps to the end. */
void choreography_finish(Scene *scene);
