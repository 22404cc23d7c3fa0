/* The backdrop: felt, lettering, rail and floor, painted as one opaque bitmap. */
#pragma once

#include "game/scene/art.h"

#include <blackjack/rules.h>

/* Covers `area`, in table units. */
void felt_draw(StagePicture *picture, StageRect area, const BjRules *rules, Look look);
