/* A batch of tables under one set of rules, each with its own shoe and one seat, played side by
 * side at a bet of one chip. */
#pragma once

#include <blackjack/simulate.h>

enum {
    BATCH_TABLES = 32, /* as many as fit in a first-level cache */
    /* What a thread plays at a time: enough that breaking off each table's last shoe is harmless.
     */
    BLOCK_ROUNDS = BATCH_TABLES * 8192
};

typedef struct Batch Batch;

/* The counter may be NULL. What both point to is borrowed. For the caller to free(); or NULL. */
Batch *batch_new(const BjSimulation *simulation, const BjCounter *counter);

/* Shares the rounds out in turn among new shoes; table n deals the cards of bj_seed(seed + n). With
 * no counter, every round is at a count of 0. The result lasts until the next call. */
const BjByCount *batch_play(Batch *batch, uint64_t seed, uint64_t rounds);
