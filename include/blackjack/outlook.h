/* What a ramp of bets earns. The bet changes no card and no move, so one simulation of a counter
 * (simulate.h) answers for every ramp, at once and exactly as if that ramp had been played. */
#pragma once

#include <blackjack/ramp.h>
#include <blackjack/simulate.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BJ_MAX_SPREAD = 1000 };

typedef struct {
    BjEstimate estimate; /* in chips a round, those that are only watched included */
    double average_bet;
    double n0;    /* the rounds after which the mean gain is one standard deviation, */
    double score; /* and a million over that; both are 0 unless the mean and stddev are above 0 */
    double n0_error, score_error; /* their standard errors */
} BjOutlook;

/* The rounds that began at this count, per chip bet; all zero if there were none. */
BjEstimate bj_estimate_at(const BjByCount *by_count, int32_t count);

/* False for NULL, no rounds, a ramp that fails bj_ramp_check, or one with a step among counts that
 * were pooled. */
bool bj_ramp_outlook(const BjByCount *by_count, const BjRamp *ramp, BjOutlook *outlook,
                     BjMessage *why);

/* Of the ramps of whole bets from 1 to `spread` that never fall as the count rises, the one with
 * the highest SCORE over these rounds. It fits their luck, so measure it on others. False for NULL,
 * or a spread that is not 1 to BJ_MAX_SPREAD.
 */
bool bj_best_ramp(const BjByCount *by_count, int32_t spread, BjRamp *ramp, BjMessage *why);

/* The chance of ever losing so many chips: 1 unless they and the mean are above 0, and for NULL. */
double bj_risk_of_ruin(const BjOutlook *outlook, double bankroll);

#ifdef __cplusplus
}
#endif
