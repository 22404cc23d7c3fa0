/* The bets that are worth thinking about. */
#pragma once

#include "analysis/tournament/situation.h"

#include <blackjack/chances.h>

/* In whole chips, from the least up, and each once. */
typedef struct {
    int32_t of[BJ_MAX_CHOICES];
    uint8_t count;
} BetList;

/* It leaves room in the list for two more. */
BetList sensible_bets(const Situation *situation, uint8_t player);

/* Adds the nearest legal bet. */
void bets_add(BetList *bets, const Contest *contest, uint8_t player, int64_t bet);

/* As bj_named_bet. */
int32_t named_bet(const Contest *contest, uint8_t player, BjNamedBet name);
