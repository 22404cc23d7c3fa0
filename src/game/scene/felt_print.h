/* Paints the lettering on the backdrop, along its arcs. */
#pragma once

#include "game/scene/backdrop.h"

#include <stage/assets.h>

void felt_print(StageBitmap *bitmap, StageAssets *assets, const Backdrop *backdrop);
