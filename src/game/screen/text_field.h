/* A box to type in. */
#pragma once

#include "game/screen/widgets.h"

/* The button gives its name, and what Enter does. */
void widget_field(Frame *frame, StageRect area, StageField *field, Button button);
