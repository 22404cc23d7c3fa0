/* The career's and the daily shoe's parts of `stats --json`. One whose save cannot be read is
 * {"error": why}, so that it takes nothing else with it. */
#pragma once

#include <jansson.h>

json_t *stats_of_career(const char *folder);
json_t *stats_of_daily(const char *folder);
