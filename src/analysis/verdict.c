/* Reviews added up, and the result split into house edge, mistakes and luck. */
#include <blackjack/review.h>

#include <math.h>

/* Totals saturate here: far beyond any real game, and low enough to add a few without overflow. */
#define LARGEST_TOTAL (INT64_MAX / 8)

static int64_t bounded(int64_t figure)
{
    return figure > LARGEST_TOTAL    ? LARGEST_TOTAL
           : figure < -LARGEST_TOTAL ? -LARGEST_TOTAL
                                     : figure;
}

static int64_t plus(int64_t a, int64_t b)
{
    return bounded(bounded(a) + bounded(b));
}

void bj_review_totals_add(BjReviewTotals *sum, const BjReviewTotals *more)
{
    if (!sum || !more)
        return;
    sum->rounds = plus(sum->rounds, more->rounds);
    sum->decisions = plus(sum->decisions, more->decisions);
    sum->mistakes = plus(sum->mistakes, more->mistakes);
    sum->blackjacks = plus(sum->blackjacks, more->blackjacks);
    sum->dealer_plays = plus(sum->dealer_plays, more->dealer_plays);
    sum->dealer_busts = plus(sum->dealer_busts, more->dealer_busts);
    sum->net = plus(sum->net, more->net);
    sum->house_edge += more->house_edge;
    sum->mistake_cost += more->mistake_cost;
    sum->variance += more->variance;
    sum->expected_blackjacks += more->expected_blackjacks;
    sum->expected_dealer_busts += more->expected_dealer_busts;
    sum->extra_spots = plus(sum->extra_spots, more->extra_spots);
    sum->side_stakes = plus(sum->side_stakes, more->side_stakes);
    sum->side_net = plus(sum->side_net, more->side_net);
    sum->side_edge += more->side_edge;
    sum->graded_bets = plus(sum->graded_bets, more->graded_bets);
    sum->off_ramp_bets = plus(sum->off_ramp_bets, more->off_ramp_bets);
}

static BjTenths nearest_tenths(double chips)
{
    const double most = (double)LARGEST_TOTAL;
    return llround(fmax(-most, fmin(chips * BJ_TENTHS_PER_CHIP, most)));
}

static BjRate rate(int64_t actual, double expected, int64_t chances)
{
    if (chances == 0)
        return (BjRate){0};
    return (BjRate){(double)actual / (double)chances, expected / (double)chances};
}

BjVerdict bj_verdict(const BjReviewTotals *totals)
{
    if (!totals)
        return (BjVerdict){0};
    BjVerdict verdict = {
        .house_edge = nearest_tenths(totals->house_edge),
        .mistakes = -nearest_tenths(totals->mistake_cost),
        .expected = totals->house_edge + totals->side_edge - totals->mistake_cost,
        .sigma = sqrt(totals->variance),
        .accuracy = 1 - rate(totals->mistakes, 0, totals->decisions).actual,
        .blackjacks = rate(totals->blackjacks, totals->expected_blackjacks,
                           plus(totals->rounds, totals->extra_spots)),
        .dealer_busts =
            rate(totals->dealer_busts, totals->expected_dealer_busts, totals->dealer_plays),
        .side_bets = nearest_tenths(totals->side_edge),
        .bet_accuracy = 1 - rate(totals->off_ramp_bets, 0, totals->graded_bets).actual,
    };
    verdict.luck = bounded(totals->net) - verdict.house_edge - verdict.side_bets - verdict.mistakes;
    if (verdict.sigma > 0)
        verdict.luck_in_sigmas =
            ((double)totals->net / BJ_TENTHS_PER_CHIP - verdict.expected) / verdict.sigma;
    return verdict;
}
