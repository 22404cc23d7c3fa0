/* The coach, holding the player to a standard of their choice. docs/coach.md says what each means.
 * A NULL judge goes by the exact cards. */
#pragma once

#include <blackjack/indices.h>
#include <blackjack/ramp.h>
#include <blackjack/review.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These numbers are part of the saved format. */
typedef enum { BJ_BY_EXACT_CARDS, BJ_BY_BASIC_STRATEGY, BJ_BY_THE_COUNT } BjStandard;

/* Plain data; all zero goes by the exact cards. Only the count reads the system, the indices and
 * the ramp. */
typedef struct {
    BjStandard standard;
    BjCountSystem system;
    BjIndices indices;
    BjRamp ramp;             /* in chips; with no steps, bets are not graded */
    bool forgives_near_ties; /* as the exact cards always do */
} BjJudge;

typedef struct {
    int32_t count; /* before the deal */
    int32_t bet;   /* the ramp's for that count, on each spot: see bj_spot_bet */
    bool is_met;   /* by the bet on every spot that has one */
} BjBetGrade;

/* False for what is no standard, or where the system, the indices or the ramp fail their checks. */
bool bj_judge_check(const BjJudge *judge, BjMessage *why);

/* Advice on the decision in `view`, the last that the coach observed. `strategy` is the chart for
 * its rules; by the exact cards it may be NULL, and nothing is then overturned. False between
 * rounds, for a view that no table could show, if the judge fails its check or needs a chart and
 * has none, or if memory is out. */
bool bj_judge_advise(const BjJudge *judge, const BjCoach *coach, const BjView *view,
                     const BjStrategy *strategy, BjAdvice *advice);

/* Reviews a finished round. `before` is the coach just before its bet, or bj_coach_before_round()
 * of it at any time until the next. Updates the baseline. False for a record that is no round from
 * that shoe, if the judge fails its check, or if memory is out. */
bool bj_judge_review(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                     const BjRecord *record, BjBaseline *baseline, BjReview *review);

/* `before` is as for bj_judge_review. False where bets are not graded: by another standard than the
 * count, with no ramp, or at a table that shuffles every round. */
bool bj_judge_bets(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                   const BjBets *bets, BjBetGrade *grade);

#ifdef __cplusplus
}
#endif
