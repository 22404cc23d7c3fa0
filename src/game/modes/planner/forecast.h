/* Where a bankroll is likely to go. */
#pragma once

#include "game/panels/graph.h"

/* The middling bankroll, within a band that holds nine players in ten. Each round adds so much on
 * average, give or take `deviation`, and a player who is ruined stays so. */
void forecast_fill(Graph *graph, double bankroll, double mean, double deviation);
