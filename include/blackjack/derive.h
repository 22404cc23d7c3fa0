/* Works out a counting system's indices, and how good it is, from the exact values at a table.
 * docs/counting.md says how. It keeps no state, so any number of threads may call it at once. */
#pragma once

#include <blackjack/indices.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An index's gain is weighted by the bet at the counts where it applies. That bet is assumed to
 * rise with the advantage, from 1 up to this. */
enum { BJ_INDEX_SPREAD = 12 };

/* Each is 1 for a perfect system. */
typedef struct {
    double betting_correlation;
    double playing_efficiency;
    double insurance_correlation;
} BjSystemRatings;

/* Called a few times on the caller's thread, with the fraction done. Return false to cancel. */
typedef bool BjDerivationProgress(void *context, double share);

/* The result depends on the first two fields alone. */
typedef struct {
    BjRules rules;
    BjCountSystem system;
    uint32_t threads;               /* the most to use; 0 for one on each processor */
    BjDerivationProgress *progress; /* may be NULL */
    void *context;
    BjSystemRatings *ratings; /* optional: receives the system's ratings */
} BjDerivation;

/* False, with the reason, at a table that shuffles before every round, and for NULL. */
bool bj_worth_counting(const BjRules *rules, BjMessage *why);

/* Finds the profitable departures from the table's basic strategy, the most valuable first. About
 * twenty times the work of bj_edge. False, and no change, for NULL, for rules or a system that fail
 * their checks or bj_worth_counting, if memory runs out, or if it was cancelled. */
bool bj_derive_indices(const BjDerivation *derivation, BjIndices *indices, BjMessage *why);

#ifdef __cplusplus
}
#endif
