#include <blackjack/ramp.h>

#include "base/phrase.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool bj_ramp_check(const BjRamp *ramp, BjMessage *why)
{
    if (!ramp || ramp->step_count < 1 || ramp->step_count > BJ_MAX_RAMP_STEPS)
        return refuse(
            why, N_("A ramp has 1 to %d steps, each a count and a bet, as in \"1:1,2:4,3:8\"."),
            BJ_MAX_RAMP_STEPS);
    bool bets = false;
    for (uint32_t i = 0; i < ramp->step_count; i++) {
        const BjRampStep step = ramp->steps[i];
        if (step.count < -BJ_MAX_COUNT || step.count > BJ_MAX_COUNT ||
            (i > 0 && step.count <= ramp->steps[i - 1].count))
            return refuse(why, N_("The counts of a ramp must rise, from -%d to %d at most."),
                          BJ_MAX_COUNT, BJ_MAX_COUNT);
        if (step.bet < 0 || step.bet > BJ_MAX_BET)
            return refuse(why, N_("The bets of a ramp run from 0 to %d."), BJ_MAX_BET);
        bets |= step.bet > 0;
    }
    return bets || refuse(why, N_("That ramp never bets. Give it a bet above 0 at some count."));
}

static uint32_t steps_in(const BjRamp *ramp)
{
    return ramp && ramp->step_count <= BJ_MAX_RAMP_STEPS ? ramp->step_count : 0;
}

int32_t bj_ramp_bet(const BjRamp *ramp, int32_t count)
{
    int32_t bet = 0;
    for (uint32_t i = 0; i < steps_in(ramp) && (i == 0 || ramp->steps[i].count <= count); i++)
        bet = ramp->steps[i].bet;
    return bet;
}

int32_t bj_spot_bet(const BjRules *rules, int32_t bet, uint8_t spots)
{
    /* The results of two spots are correlated, since they face the same dealer's hand. This is
     * BjBaseline's covariance over its variance, which is much the same at any table. */
    static const double CORRELATION = 0.365;
    enum { CHIP = 5, LEAST_ROUNDED = 10 * CHIP };
    if (!rules)
        return 0;
    const double share = spots > 1 ? bet / (1 + CORRELATION * (spots - 1)) : bet;
    const double step = spots > 1 && share >= LEAST_ROUNDED ? CHIP : 1;
    return (int32_t)fmin(fmax(step * round(share / step), rules->min_bet), rules->max_bet);
}

BjRampText bj_ramp_text(const BjRamp *ramp)
{
    BjRampText result = {{0}};
    for (uint32_t i = 0; i < steps_in(ramp); i++) {
        const size_t used = strlen(result.text);
        snprintf(result.text + used, sizeof result.text - used, "%s%d:%d", used ? "," : "",
                 ramp->steps[i].count, ramp->steps[i].bet);
    }
    return result;
}
