/* SCORE rises with M / sqrt(S), where M is the sum of a ramp's results and S the sum of their
 * squares. The ramp that maximises that ratio also maximises M - k * S, for some k. That is a sum
 * over the counts, and each term is greatest when the bet is proportional to that count's net /
 * squares, rounded and kept within the spread. So it is enough to try each ramp that appears as the
 * constant of proportion grows. */
#include <blackjack/outlook.h>

#include "base/phrase.h"

#include <math.h>

/* Neighbouring counts that share a bet. */
typedef struct {
    int32_t first_count;
    int32_t bet, best_bet;
    double net, squares;
} Band;

static double net_over_squares(const Band *band)
{
    return band->net / band->squares;
}

/* A count that did no better than the one below it joins that one's band, so no bet ever falls. */
static size_t make_bands(const BjByCount *by_count, Band *bands)
{
    size_t count = 0;
    for (int32_t row = 0; row < BJ_COUNT_ROWS; row++) {
        const BjWinnings *winnings = &by_count->at[row];
        if (winnings->net_squares == 0)
            continue;
        bands[count++] = (Band){row - BJ_FURTHEST_COUNT, 1, 1, (double)winnings->net,
                                (double)winnings->net_squares};
        for (; count > 1 &&
               net_over_squares(&bands[count - 1]) <= net_over_squares(&bands[count - 2]);
             count--) {
            bands[count - 2].net += bands[count - 1].net;
            bands[count - 2].squares += bands[count - 1].squares;
        }
    }
    return count;
}

/* The band whose rounded bet is the next to rise, or NULL. */
static Band *next_to_raise(Band *bands, size_t count, int32_t spread)
{
    Band *next = NULL;
    double greatest = 0;
    for (Band *band = bands; band < bands + count; band++) {
        const double priority = net_over_squares(band) / (band->bet + 0.5);
        if (band->bet < spread && priority > greatest) {
            greatest = priority;
            next = band;
        }
    }
    return next;
}

static double score_ratio(const Band *bands, size_t count)
{
    double net = 0, squares = 0;
    for (const Band *band = bands; band < bands + count; band++) {
        net += band->bet * band->net;
        squares += band->bet * band->bet * band->squares;
    }
    return net / sqrt(squares);
}

static void choose_bets(Band *bands, size_t count, int32_t spread)
{
    double best = score_ratio(bands, count);
    for (Band *band = NULL; (band = next_to_raise(bands, count, spread));) {
        band->bet++;
        const double now = score_ratio(bands, count);
        for (size_t i = 0; now > best && i < count; i++)
            bands[i].best_bet = bands[i].bet;
        best = fmax(best, now);
    }
}

static BjRamp ramp_of(const Band *bands, size_t count)
{
    BjRamp ramp = {.step_count = 1, .steps[0].bet = count > 0 ? bands[0].best_bet : 1};
    for (size_t i = 1; i < count && ramp.step_count < BJ_MAX_RAMP_STEPS; i++)
        if (bands[i].best_bet > bands[i - 1].best_bet)
            ramp.steps[ramp.step_count++] = (BjRampStep){bands[i].first_count, bands[i].best_bet};
    if (ramp.step_count > 1)
        ramp.steps[0].count = ramp.steps[1].count - 1;
    return ramp;
}

bool bj_best_ramp(const BjByCount *by_count, int32_t spread, BjRamp *ramp, BjMessage *why)
{
    if (!by_count || !ramp)
        return refuse(why, "No rounds were given.");
    if (spread < 1 || spread > BJ_MAX_SPREAD)
        return refuse(why, "A spread is from 1 to %d.", BJ_MAX_SPREAD);
    Band bands[BJ_COUNT_ROWS];
    const size_t count = make_bands(by_count, bands);
    choose_bets(bands, count, spread);
    *ramp = ramp_of(bands, count);
    return true;
}
