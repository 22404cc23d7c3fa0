#include "analysis/counting/trend.h"

#include <math.h>

/* The error of the linear estimate in one of the tilted shoes. */
typedef struct {
    double drift; /* 0 if the shoe lacks the situation's cards */
    double error;
} Residual;

double trend_sample(const Samples *samples, int shoe, size_t situation, BjCommandKind move)
{
    const MoveGains *gains = &samples->gains[shoe][situation];
    return gains->of[move] - gains->of[BJ_STAND];
}

ByValue trend_removals(const Samples *samples, size_t situation, BjCommandKind move)
{
    ByValue without = {0};
    for (int value = 1; value <= BJ_VALUES; value++)
        without.of[value] = trend_sample(samples, value, situation, move);
    return without;
}

/* The linear term comes from the effects of removal, and the higher terms from the two tilted
 * shoes. Those are rounded to whole cards, so their tilt does not follow the tags exactly;
 * linear_change corrects for that. */
Trend trend_of_move(const Samples *samples, size_t situation, BjCommandKind move)
{
    const Situation *cards = &samples->situations->all[situation];
    const ByValue tags = tags_of(&samples->derivation->system);
    const ByValue without = trend_removals(samples, situation, move);
    BjCardCounts unseen = samples->shoes[SAMPLE_FULL];
    situation_take_from(cards, &unseen);
    Trend trend = {{trend_sample(samples, SAMPLE_FULL, situation, move),
                    slope_over(&unseen, &without, &tags)}};

    Residual residuals[2] = {0};
    for (int side = 0; side < 2; side++) {
        const int shoe = SAMPLE_LOW_TAGS + side;
        BjCardCounts tilted = samples->shoes[shoe];
        if (situation_take_from(cards, &tilted))
            residuals[side] =
                (Residual){mean_over(&tilted, &tags) - mean_over(&unseen, &tags),
                           trend_sample(samples, shoe, situation, move) - trend.terms[0] -
                               linear_change(&unseen, &without, &tilted)};
    }
    const Residual low = residuals[0], high = residuals[1];
    const double least_drift = SAMPLE_TILT / 2 * sqrt(covariance_over(&unseen, &tags, &tags));
    if (low.drift < -least_drift && high.drift > least_drift) {
        const double low_bend = low.error / (low.drift * low.drift);
        const double high_bend = high.error / (high.drift * high.drift);
        trend.terms[3] = (high_bend - low_bend) / (high.drift - low.drift);
        trend.terms[2] = low_bend - trend.terms[3] * low.drift;
    }
    return trend;
}

ByValue trend_edge_removals(const Samples *samples)
{
    ByValue without = {0};
    for (int value = 1; value <= BJ_VALUES; value++)
        without.of[value] = samples->edges[value];
    return without;
}

Trend trend_of_edge(const Samples *samples)
{
    const ByValue tags = tags_of(&samples->derivation->system);
    const ByValue without = trend_edge_removals(samples);
    return (Trend){
        {samples->edges[SAMPLE_FULL], slope_over(&samples->shoes[SAMPLE_FULL], &without, &tags)}};
}
