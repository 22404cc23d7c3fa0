/* Where input goes: to the controls first, and what they leave to the panel or the mode. */
#pragma once

#include "game/app/state.h"

void input_take(App *app, const StageInput *input);
