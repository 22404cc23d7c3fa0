/* The rivals' styles of betting. */
#pragma once

#include "analysis/tournament/situation.h"

int32_t habitual_bet(const Situation *situation, uint8_t player);
