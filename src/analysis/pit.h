/* Many tables under one set of rules, each with its own shoe, playing a strategy side by side. */
#pragma once

#include <blackjack/strategy.h>
#include <blackjack/table.h>

enum {
    PIT_TABLES = 32, /* as many as fit in a first-level cache */
    PIT_BET = BJ_TENTHS_PER_CHIP,
    /* What a thread plays at a time: enough that breaking off each table's last shoe is harmless.
     */
    BLOCK_ROUNDS = PIT_TABLES * 8192
};

typedef struct Pit Pit;

/* In tenths. No round wins or loses more than 80, so the sums hold BJ_MAX_ROUNDS. */
typedef struct {
    uint64_t rounds;
    BjTenths net;
    uint64_t net_squares;
} Takings;

/* The strategy is borrowed. Returns the pit, for the caller to free(), or NULL. */
Pit *pit_new(const BjRules *rules, const BjStrategy *strategy);

/* Shares the rounds out in turn among new shoes. Table n deals the cards of bj_seed(seed + n). */
Takings pit_play(Pit *pit, uint64_t seed, uint64_t rounds);
