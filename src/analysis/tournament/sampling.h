/* Counts how often each of some choices goes through, on several threads. The counts are the same
 * however many threads there are. */
#pragma once

#include "analysis/tournament/situation.h"

#include <blackjack/chances.h>

typedef struct {
    uint32_t samples;
    uint32_t through[BJ_MAX_CHOICES];
    uint32_t unlike_usual[BJ_MAX_CHOICES]; /* the samples that end otherwise than the usual one's */
} Tallies;

/* With no actions, the first tally is of the position as it stands. `usual` is one of them. */
bool sample_choices(const BjChanceQuestion *question, const Situation *situation,
                    const BjAction *actions, uint8_t count, uint8_t usual, Tallies *tallies,
                    BjMessage *why);

/* Never 0, as a result that no sample showed may still be possible. */
double tallies_error(const Tallies *tallies, uint8_t choice);
