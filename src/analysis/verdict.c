/* Reviews added up, and the result split into house edge, mistakes and luck. */
#include <blackjack/review.h>

#include <math.h>

void bj_review_totals_add(BjReviewTotals *sum, const BjReviewTotals *more)
{
    sum->rounds += more->rounds;
    sum->decisions += more->decisions;
    sum->mistakes += more->mistakes;
    sum->blackjacks += more->blackjacks;
    sum->dealer_plays += more->dealer_plays;
    sum->dealer_busts += more->dealer_busts;
    sum->net += more->net;
    sum->house_edge += more->house_edge;
    sum->mistake_cost += more->mistake_cost;
    sum->variance += more->variance;
    sum->expected_blackjacks += more->expected_blackjacks;
    sum->expected_dealer_busts += more->expected_dealer_busts;
    sum->extra_spots += more->extra_spots;
    sum->side_stakes += more->side_stakes;
    sum->side_net += more->side_net;
    sum->side_edge += more->side_edge;
    sum->graded_bets += more->graded_bets;
    sum->off_ramp_bets += more->off_ramp_bets;
}

static BjTenths nearest_tenths(double chips)
{
    return llround(chips * BJ_TENTHS_PER_CHIP);
}

static BjRate rate(int64_t actual, double expected, int64_t chances)
{
    if (chances == 0)
        return (BjRate){0};
    return (BjRate){(double)actual / (double)chances, expected / (double)chances};
}

BjVerdict bj_verdict(const BjReviewTotals *totals)
{
    BjVerdict verdict = {
        .house_edge = nearest_tenths(totals->house_edge),
        .mistakes = -nearest_tenths(totals->mistake_cost),
        .expected = totals->house_edge + totals->side_edge - totals->mistake_cost,
        .sigma = sqrt(totals->variance),
        .accuracy = 1 - rate(totals->mistakes, 0, totals->decisions).actual,
        .blackjacks = rate(totals->blackjacks, totals->expected_blackjacks,
                           totals->rounds + totals->extra_spots),
        .dealer_busts =
            rate(totals->dealer_busts, totals->expected_dealer_busts, totals->dealer_plays),
        .side_bets = nearest_tenths(totals->side_edge),
        .bet_accuracy = 1 - rate(totals->off_ramp_bets, 0, totals->graded_bets).actual,
    };
    verdict.luck = totals->net - verdict.house_edge - verdict.side_bets - verdict.mistakes;
    if (verdict.sigma > 0)
        verdict.luck_in_sigmas =
            ((double)totals->net / BJ_TENTHS_PER_CHIP - verdict.expected) / verdict.sigma;
    return verdict;
}
