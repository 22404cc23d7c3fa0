/* Every situation, valued exactly in the few shoes from which all others are estimated. */
#pragma once

#include "analysis/counting/situations.h"

#include <blackjack/derive.h>

/* Between the first two comes the full shoe less one card, under that card's value. */
enum {
    SAMPLE_FULL,
    SAMPLE_LOW_TAGS = BJ_VALUES + 1, /* what a high count leaves */
    SAMPLE_HIGH_TAGS,
    SAMPLE_SHOES
};

/* How far the mean tag of those last two is from a full shoe's, in deviations of one card's tag. In
 * Hi-Lo it is a true count of about 10, and one card of each counted rank in a deck. */
#define SAMPLE_TILT 0.228

typedef struct {
    const BjDerivation *derivation;
    BjStrategy strategy;
    Situations *situations;
    BjCardCounts shoes[SAMPLE_SHOES];
    MoveGains *gains[SAMPLE_SHOES]; /* by situation */
    double edges[SAMPLE_SHOES];
} Samples;

/* It borrows the derivation, which has been checked. They need samples_free, even after false. */
bool samples_take(Samples *samples, const BjDerivation *derivation, BjMessage *why);
void samples_free(Samples *samples);

/* ratings.c: how closely a system's tags follow the effects of removal. */
BjSystemRatings ratings_of(const Samples *samples);
