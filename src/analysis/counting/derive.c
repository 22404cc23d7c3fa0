#include <blackjack/derive.h>

#include "analysis/counting/pools.h"
#include "analysis/solver.h"
#include "base/phrase.h"

bool bj_worth_counting(const BjRules *rules, BjMessage *why)
{
    if (!rules)
        return refuse(why, "There are no rules.");
    return rules->penetration > 0 ||
           refuse(why,
                  N_("This table shuffles before every round, so no card that has been seen stays "
                     "out of the shoe, and there is nothing to count."));
}

static bool derive_from(const Samples *samples, BjIndices *indices, BjMessage *why)
{
    Pools pools;
    const bool is_filled = pools_fill(&pools, samples);
    if (is_filled)
        choose_indices(&pools, indices);
    else
        refuse_for_memory(why);
    pools_free(&pools);
    return is_filled;
}

bool bj_derive_indices(const BjDerivation *derivation, BjIndices *indices, BjMessage *why)
{
    if (!derivation || !indices)
        return refuse(why, "There is nothing to derive indices from, or nowhere to put them.");
    if (!bj_rules_check(&derivation->rules, why) || !bj_system_check(&derivation->system, why) ||
        !bj_worth_counting(&derivation->rules, why))
        return false;
    Samples samples;
    const bool is_derived =
        samples_take(&samples, derivation, why) && derive_from(&samples, indices, why);
    if (is_derived && derivation->ratings)
        *derivation->ratings = ratings_of(&samples);
    samples_free(&samples);
    return is_derived;
}
