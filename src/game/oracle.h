/* The coach's slow sums, done on another thread so that they never hold up a frame or a click.
 *
 * Each function returns the answer if it is ready, and otherwise NULL, having set the work going;
 * the host is woken when it is done. An answer is filed under its question, so it can never be
 * mistaken for the answer to a later one. It is good until the next call. */
#pragma once

#include "store/reviews.h"

#include <blackjack/drill.h>

#include <stage/loop.h>

typedef struct Oracle Oracle;

/* With a host that cannot be woken, every answer is worked out at once. */
Oracle *oracle_new(const StageHost *host);
void oracle_free(Oracle *oracle);

/* Whether any question is still being worked on. */
bool oracle_is_busy(Oracle *oracle);

/* `moment` is a number that the caller changes whenever the other arguments do. */
const BjAdvice *oracle_advice(Oracle *oracle, uint64_t moment, const BjCoach *coach,
                              const BjView *view);
const BjRoundEdge *oracle_next_edge(Oracle *oracle, uint64_t moment, const BjCoach *coach,
                                    const BjRules *rules);
const BjReason *oracle_drill_reason(Oracle *oracle, uint64_t moment,
                                    const BjDrillQuestion *question);
const BjReview *oracle_review(Oracle *oracle, uint64_t moment, const ReviewJob *job);

const BjStrategy *oracle_strategy(Oracle *oracle, const BjRules *rules);
const double *oracle_edge(Oracle *oracle, const BjRules *rules);
