/* The exact value of every situation in a few sample shoes. Values in all other shoes are estimated
 * from these. */
#pragma once

#include "analysis/counting/situations.h"

#include <blackjack/derive.h>

/* The sample shoes. Numbers 1 to BJ_VALUES are the full shoe less one card of that value. */
enum {
    SAMPLE_FULL,
    SAMPLE_LOW_TAGS = BJ_VALUES + 1, /* rich in low tags, as at a high count */
    SAMPLE_HIGH_TAGS,
    SAMPLE_SHOES
};

/* How far the mean tag of the last two ("tilted") shoes is from a full shoe's, in standard
 * deviations of one card's tag. In Hi-Lo this is a true count of about 10: one card more or fewer
 * of each counted rank per deck. */
#define SAMPLE_TILT 0.228

typedef struct {
    const BjDerivation *derivation;
    BjStrategy strategy;
    Situations *situations;
    BjCardCounts shoes[SAMPLE_SHOES];
    MoveGains *gains[SAMPLE_SHOES]; /* by situation */
    double edges[SAMPLE_SHOES];
} Samples;

/* Solves the sample shoes. The derivation must be valid, and is borrowed. Call samples_free
 * afterwards, even on failure. */
bool samples_take(Samples *samples, const BjDerivation *derivation, BjMessage *why);
void samples_free(Samples *samples);

/* Rates how closely the system's tags follow the effects of removal. */
BjSystemRatings ratings_of(const Samples *samples);
