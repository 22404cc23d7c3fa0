/* Where input goes: to the controls first, and what they leave to the panels or the bet. */
#pragma once

#include <stage/input.h>

/* The context is the game. */
void input_take(void *context, const StageInput *input);
