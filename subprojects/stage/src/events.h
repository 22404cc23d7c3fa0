/* SDL's mouse and keyboard events as stage's input. */
#pragma once

#include <stage/input.h>

#include <SDL.h>

/* `scale` is picture pixels per window unit. Typed text points into the event. A request to paste
 * comes out as STAGE_INPUT_PASTED with no text yet. False for an event that means nothing here. */
bool input_from_event(const SDL_Event *event, StagePoint scale, StageInput *input);
