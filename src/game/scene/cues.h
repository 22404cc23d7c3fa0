/* What each cue does to the scene, as it begins and as it ends. */
#pragma once

#include "game/scene/scene.h"

void cue_begin(Scene *scene, const Cue *cue);
void cue_finish(Scene *scene, const Cue *cue);
