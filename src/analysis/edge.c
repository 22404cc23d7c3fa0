#include "analysis/openings.h"
#include "analysis/position.h"

#include <stdlib.h>

bool bj_edge(const BjRules *rules, const BjCardCounts *shoe, double *value, BjMessage *why)
{
    if (!value)
        return refuse_null(why);
    Openings *openings = openings_new(rules, shoe, why);
    if (!openings)
        return false;
    *value = openings_edge(openings);
    free(openings);
    return true;
}
