/* The coach's slow sums, as jobs for the worker. Each function returns the answer if it is ready,
 * and otherwise NULL, having set the work going. An answer is good until the next question. */
#pragma once

#include "game/worker/worker.h"
#include "store/reviews.h"

#include <blackjack/drill.h>
#include <blackjack/judge.h>

/* `moment` is a number that the caller changes whenever the other arguments do, the judge apart. */
const BjAdvice *sums_advice(Worker *worker, uint64_t moment, const BjJudge *judge,
                            const BjCoach *coach, const BjView *view);
const BjRoundEdge *sums_next_edge(Worker *worker, uint64_t moment, const BjCoach *coach,
                                  const BjRules *rules);
const BjReason *sums_drill_reason(Worker *worker, uint64_t moment, const BjDrillQuestion *question);
const BjReview *sums_review(Worker *worker, uint64_t moment, const BjJudge *judge,
                            const ReviewJob *job);

const BjStrategy *sums_strategy(Worker *worker, const BjRules *rules);
const double *sums_edge(Worker *worker, const BjRules *rules);
