/* What the files of the coach share. */
#pragma once

#include <blackjack/coach.h>
#include <blackjack/judge.h>
#include <blackjack/odds.h>
#include <blackjack/response.h>

/* What advice rests on. It points into the view and the judge. */
typedef struct {
    BjPosition position;
    int32_t count;        /* where the judge goes by it, */
    const BjIndex *index; /* and the index that overruled the chart, if any did */
} AdviceBasis;

/* bj_judge_advise for a judge that has passed its check, without the reason. */
bool advice_weigh(const BjJudge *judge, const BjCoach *coach, const BjView *view,
                  const BjStrategy *strategy, BjAdvice *advice, AdviceBasis *basis);

/* coach_private.c: what the files of the coach share. */

/* Every card that is not face up on the table: what stands in for a shoe that could run dry. */
BjCardCounts coach_unseen_and_discards(const BjCoach *coach, const BjRules *rules);

/* in_view.c: the decision that a view puts to the player, as the solver takes it. */

/* Its cards point into the view. False between rounds, or for a view that no table could show. */
bool position_in_view(const BjView *view, BjCardCounts unseen, BjPosition *position);

/* The most pips that the other seats may yet draw to the hands that they hold. */
int pips_of_other_seats(const BjView *view);

/* review_bets.c: what was known of a round before its deal. */

/* Starts a round's totals with what its bets were expected to bring. False if memory is out. */
bool review_bets(const BjJudge *judge, const BjBaseline *baseline, const BjCoach *before,
                 const BjBets *bets, BjReviewTotals *totals);
