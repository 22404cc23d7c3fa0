/* The coach's advice, for the review. */
#pragma once

#include <blackjack/judge.h>

/* What advice rests on. It points into the view and the judge. */
typedef struct {
    BjPosition position;
    int32_t count;        /* where the judge goes by it, */
    const BjIndex *index; /* and the index that overruled the chart, if any did */
} Grounds;

/* bj_judge_advise for a judge that has passed its check, without the reason. */
bool advice_weigh(const BjJudge *judge, const BjCoach *coach, const BjView *view,
                  const BjStrategy *strategy, BjAdvice *advice, Grounds *grounds);
