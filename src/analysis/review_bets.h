/* What was known of a round before its deal. */
#pragma once

#include <blackjack/judge.h>

/* Starts a round's totals with what its bets were expected to bring. False if memory is out. */
bool review_bets(const BjJudge *judge, const BjBaseline *baseline, const BjCoach *before,
                 const BjBets *bets, BjReviewTotals *totals);
