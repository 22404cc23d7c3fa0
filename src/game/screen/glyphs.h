/* The gamepad's buttons, as the pad in use has them marked. */
#pragma once

#include "game/screen/frame.h"

/* For the buttons from STAGE_PAD_A to STAGE_PAD_START. STAGE_PAD_LEFT stands for the cross's left
 * and right, and STAGE_PAD_UP for its up and down. */
const char *glyph_name(const Frame *frame, StageKey button);
StageNode *add_glyph(StageNode *parent, StageKey button);

/* The same on a top corner of a control, and only while a pad is in use. */
void pin_glyph(StageNode *control, StageKey button, StageAnchor side);
