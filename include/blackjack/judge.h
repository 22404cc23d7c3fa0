/* The coach, holding the player to a standard of their choice. docs/coach.md says what each means.
 * A NULL judge goes by the exact cards, as do the functions of coach.h and review.h. */
#pragma once

#include <blackjack/indices.h>
#include <blackjack/ramp.h>
#include <blackjack/review.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These numbers are part of the saved format. */
typedef enum { BJ_BY_EXACT_CARDS, BJ_BY_BASIC_STRATEGY, BJ_BY_THE_COUNT } BjStandard;

/* Plain data; all zero goes by the exact cards. Only the count reads the fields after the first. */
typedef struct {
    BjStandard standard;
    BjCountSystem system;
    BjIndices indices;
    BjRamp ramp; /* in chips; with no steps, bets are not graded */
} BjJudge;

typedef struct {
    int32_t count; /* before the deal */
    int32_t bet;   /* the ramp's for that count, brought within the table's limits */
    bool is_met;   /* by the bet on every spot that has one */
} BjBetGrade;

/* False for what is no standard, or where the system, the indices or the ramp fail their checks. */
bool bj_judge_check(const BjJudge *judge, BjMessage *why);

/* bj_coach_advise. Also false if the judge fails its check, or needs a chart and has none. */
bool bj_judge_advise(const BjJudge *judge, const BjCoach *coach, const BjView *view,
                     const BjStrategy *strategy, BjAdvice *advice);

/* bj_review. Also false if the judge fails its check. */
bool bj_judge_review(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                     const BjRecord *record, BjBaseline *baseline, BjReview *review);

/* `before` is as for bj_review. False where bets are not graded: by another standard than the
 * count, with no ramp, or at a table that shuffles every round. */
bool bj_judge_bets(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                   const BjBets *bets, BjBetGrade *grade);

#ifdef __cplusplus
}
#endif
