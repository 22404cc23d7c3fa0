#include "analysis/openings.h"
#include "analysis/position.h"

#include <stdlib.h>

static double opening_value(const BjRules *rules, const Opening *opening)
{
    if (opening->is_blackjack)
        return blackjack_value(rules) * opening->chance_of_play;
    return opening->gains.value[best_move(&opening->gains)] - (1 - opening->chance_of_play);
}

bool bj_edge(const BjRules *rules, const BjCardCounts *shoe, double *value, BjMessage *why)
{
    Openings *openings = openings_new(rules, shoe, why);
    if (!openings)
        return false;
    *value = 0;
    for (int low = 1; low <= BJ_VALUES; low++)
        for (int high = low; high <= BJ_VALUES; high++)
            for (int up = 1; up <= BJ_VALUES; up++) {
                const Opening *opening = &openings->of[low][high][up];
                *value += opening->chance * opening_value(rules, opening);
            }
    free(openings);
    return true;
}
