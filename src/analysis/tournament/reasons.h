/* A sentence for each choice, which is true of the position. */
#pragma once

#include "analysis/tournament/situation.h"

#include <blackjack/chances.h>

/* The chances and the best must be filled in. */
void give_reasons(const Situation *situation, uint8_t player, BjChances *chances);
