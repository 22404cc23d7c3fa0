/* Divides the table among the hands on it. The active hand gets the most room. */
#pragma once

#include "game/scene/geometry/crowd.h"

Spread spread_out(const Layout *layout, const Crowd *crowd);
