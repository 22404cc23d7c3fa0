/* Once the player splits at a full table, each of their spots gets a bay: an upright lane that
 * rises from its circle and holds its hands in columns, each with its own chips. In a
 * tournament, a split by anybody gives every player a bay. */
#pragma once

#include "game/scene/geometry/crowd.h"

/* Gives every hand a cell, and the player's spots their bays. Waiting hands get the largest cards
 * that fit, up to `largest`, and the neighbours' shrink to make room for them. Returns whether
 * anything fits. */
bool bays_fill(Spread *spread, const Layout *layout, const Crowd *crowd, float largest);
