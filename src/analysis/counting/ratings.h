/* How closely a system's tags follow the effects of removal. */
#pragma once

#include "analysis/counting/samples.h"

BjSystemRatings ratings_of(const Samples *samples);
