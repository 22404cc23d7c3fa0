/* Luck or skill: what a finished round was expected to bring, and what its decisions cost.
 * docs/coach.md defines each figure. Given NULL, a function does nothing and returns false or zero.
 */
#pragma once

#include <blackjack/coach.h>
#include <blackjack/record.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What depends on the rules alone, kept by the caller because it is slow to work out. All zero is
 * empty. It is plain data, for one thread at a time. */
typedef struct {
    BjRules rules;
    double edge;   /* of a round off the top of the shoe, as from bj_edge */
    double stddev; /* of a round's result, per chip of opening bet */
    BjStrategy strategy;
    double covariance; /* of two spots' results in one round, per chip on each; 0 with one spot */
} BjBaseline;

/* Sums over any number of rounds; all zero is none. Each double that is an amount is in chips. */
typedef struct {
    int64_t rounds;
    int64_t decisions;
    int64_t mistakes;
    int64_t blackjacks;   /* the player's */
    int64_t dealer_plays; /* rounds in which the dealer's hand was played out */
    int64_t dealer_busts;
    BjTenths net;        /* side bets included */
    double house_edge;   /* the expected result of the right play: usually negative */
    double mistake_cost; /* never negative */
    double variance;
    double expected_blackjacks;
    double expected_dealer_busts;
    int64_t extra_spots; /* those bet on beyond the first of each round */
    BjTenths side_stakes;
    BjTenths side_net;
    double side_edge;      /* the expected result of the side bets */
    int64_t graded_bets;   /* rounds whose bet was held against a ramp */
    int64_t off_ramp_bets; /* those in which it was not the ramp's */
} BjReviewTotals;

typedef struct {
    BjCommandKind move; /* the player's; for BJ_INSURE and BJ_DECLINE, `place` means nothing */
    BjCommandKind best; /* as from bj_advice_move */
    BjCommandKind basic;
    BjChartPlace place;
    bool mistake;
    double price;         /* in chips; a near tie has one too, which the totals leave out */
    bool is_near_charlie; /* the number of cards, and not the cell alone, makes the chart hit */
} BjDecision;

typedef struct {
    BjReviewTotals totals;                    /* of this one round */
    BjDecision decisions[BJ_MAX_ROUND_MOVES]; /* totals.decisions of them, one for each move */
} BjReview;

/* The chances beside what happened. With nothing to count, both are 0. */
typedef struct {
    double actual;
    double expected;
} BjRate;

typedef struct {
    BjTenths house_edge, mistakes, luck; /* signed; with `side_bets`, exactly the net result */
    double expected;                     /* in chips: all but luck */
    double sigma;                        /* in chips: the standard deviation of luck */
    double luck_in_sigmas;
    double accuracy; /* the share of decisions that were no mistake; 1 before the first */
    BjRate blackjacks;
    BjRate dealer_busts;
    BjTenths side_bets;  /* their expected result; the rest of what they brought is luck */
    double bet_accuracy; /* the share of graded bets that were the ramp's; 1 before the first */
} BjVerdict;

/* Makes the baseline that of these rules; at once, if it already is. False if they fail
 * bj_rules_check or memory is out, which leaves it as it was. */
bool bj_baseline_update(BjBaseline *baseline, const BjRules *rules);

/* A whole number stops at an eighth of what its type holds. */
void bj_review_totals_add(BjReviewTotals *sum, const BjReviewTotals *more);

BjVerdict bj_verdict(const BjReviewTotals *totals);

#ifdef __cplusplus
}
#endif
