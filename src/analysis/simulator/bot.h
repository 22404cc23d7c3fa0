/* The simulator's player. The first time that a kind of hand meets an up card, it works out the
 * move from the rules, the chart and the indices, and caches it. */
#pragma once

#include "engine/seat.h"

#include <blackjack/simulate.h>

/* The dimensions of the cache, each rounded up to a power of two for cheap indexing. */
enum {
    UP_RANKS = 16,
    HAND_SHAPES = 8,                /* 1 for a pair, else the number of cards up to most_cards */
    SEAT_SHAPES = 2 * BJ_MAX_HANDS, /* the number of hands, and whether they are split aces */
    SITUATIONS = SEAT_SHAPES * HAND_SHAPES * PIPS_KINDS * UP_RANKS
};

/* A compact BjMovePlan, for the usual case of at most one step. */
typedef struct {
    int16_t from;
    uint8_t moves[2]; /* below `from`, and from it up; UNKNOWN if the full plan is needed */
} ShortPlan;

enum { UNKNOWN = BJ_BET }; /* marks a move that is not cached */

typedef struct {
    BjRules rules;
    const BjStrategy *strategy;
    const BjIndices *indices;
    uint8_t most_cards; /* longer hands play the same as one of this length */
    BjMovePlan insurance;
    int32_t insures_from; /* the bot never insures below this count */
    uint8_t chart_moves[SITUATIONS];
    ShortPlan short_plans[SITUATIONS];
    BjMovePlan plans[SITUATIONS];
} Bot;

/* `bot` must be zeroed. The strategy and the indices are borrowed; the indices may be NULL. */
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

/* A faster bot_move for a seat that has not split. `count` is used only if `counts` is set. */
static inline BjCommandKind bot_unsplit_move(Bot *bot, const Seat *seat, BjCard up, bool counts,
                                             int32_t count)
{
    const size_t situation = situation_of_hand(bot, &seat->hands[0], up);
    const ShortPlan *plan = &bot->short_plans[situation];
    const uint8_t move = counts ? plan->moves[count >= plan->from] : bot->chart_moves[situation];
    return __builtin_expect(move != UNKNOWN, true) ? move : bot_move(bot, seat, up, count);
}
