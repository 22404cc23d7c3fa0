/* The simulator's player. The engine, the chart and the indices are asked the first time that a
 * kind of hand meets an up card, and their answer is kept. */
#pragma once

#include "engine/seat.h"

#include <blackjack/simulate.h>

/* All that an answer depends on. Each is rounded up, for cheap indexing. */
enum {
    UP_RANKS = 16,
    HAND_SHAPES = 8,                /* a pair, and then the number of cards, as far as it matters */
    SEAT_SHAPES = 2 * BJ_MAX_HANDS, /* by its hands, and whether they are split aces */
    SITUATIONS = SEAT_SHAPES * HAND_SHAPES * PIPS_KINDS * UP_RANKS
};

/* A plan of one step or none, as most are. */
typedef struct {
    int16_t from;
    uint8_t moves[2]; /* below that count, and from it; UNKNOWN if the whole plan is needed */
} ShortPlan;

enum { UNKNOWN = BJ_BET }; /* in place of a move */

typedef struct {
    BjRules rules;
    const BjStrategy *strategy;
    const BjIndices *indices;
    uint8_t most_cards; /* a hand with more plays as one with so many */
    BjMovePlan insurance;
    int32_t insures_from; /* below this count, never */
    uint8_t chart_moves[SITUATIONS];
    ShortPlan short_plans[SITUATIONS];
    BjMovePlan plans[SITUATIONS];
} Bot;

/* For a bot that is all zero. The strategy and the indices, which may be NULL, are borrowed. */
void bot_init(Bot *bot, const BjRules *rules, const BjStrategy *strategy, const BjIndices *indices);

/* The move on the seat's active hand; a finished one stands. */
BjCommandKind bot_move(Bot *bot, const Seat *seat, BjCard up, int32_t count);

static inline size_t situation_of_hand(const Bot *bot, const Hand *hand, BjCard up)
{
    const size_t shape = hand->count == 2                ? 2U - hand_is_pair(hand)
                         : hand->count < bot->most_cards ? hand->count
                                                         : bot->most_cards;
    return (shape * PIPS_KINDS + hand->pips) * UP_RANKS + bj_card_rank(up);
}

/* The same for a seat that has not split, in fewer steps. Only a counter's move needs the count. */
static inline BjCommandKind bot_unsplit_move(Bot *bot, const Seat *seat, BjCard up, bool counts,
                                             int32_t count)
{
    const size_t situation = situation_of_hand(bot, &seat->hands[0], up);
    const ShortPlan *plan = &bot->short_plans[situation];
    const uint8_t move = counts ? plan->moves[count >= plan->from] : bot->chart_moves[situation];
    return __builtin_expect(move != UNKNOWN, true) ? move : bot_move(bot, seat, up, count);
}
