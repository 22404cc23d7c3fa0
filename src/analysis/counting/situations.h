/* The decisions that a player of basic strategy meets, card by card, and what each move gains. */
#pragma once

#include "analysis/draws.h"

#include <blackjack/indices.h>

enum { SITUATION_CARDS = 8 /* longer hands are too rare to matter */ };

typedef struct {
    BjCard cards[SITUATION_CARDS]; /* from the lowest up */
    uint8_t card_count;
    uint8_t up;
    BjMoves legal;
    DrawId drawn;
    double chance; /* of meeting it in a round off the top of the shoe, peek aside */
} Situation;

typedef struct {
    size_t count;
    Situation all[];
} Situations;

/* By BjCommandKind, as solver.h has them. Only the differences between them mean anything. */
typedef struct {
    double of[BJ_MOVE_KINDS];
} MoveGains;

/* Hands that come of a split are left out. For the caller to free(); NULL if memory is out. */
Situations *situations_new(const BjRules *rules, const BjStrategy *strategy);

BjChoice situation_choice(const Situation *situation);

/* Takes its cards and the up card out of the shoe. False if they are not all there. */
bool situation_take_from(const Situation *situation, BjCardCounts *shoe);

/* Values each of them, and a whole round, as dealt from this shoe. False if memory is out. */
bool situations_value(const Situations *situations, const BjRules *rules, const BjCardCounts *shoe,
                      MoveGains gains[], double *edge);
