/* A finished round in brief: with its rules, all that is needed to play it again (replay.h). */
#pragma once

#include <blackjack/response.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /* Before their last cards, 28 hands and the dealer's hold at most 576 pips, which the lowest
     * 176 cards of eight decks make. */
    BJ_MAX_ROUND_CARDS = 176 + BJ_MAX_SEATS * BJ_MAX_HANDS + 1,
    BJ_MAX_ROUND_MOVES = BJ_MAX_ROUND_CARDS,
    BJ_MAX_SPARE = 15 /* half bets: insurance, three splits and four doubles */
};

typedef struct {
    uint8_t move;  /* a BjCommandKind */
    uint8_t spare; /* how many halves of that spot's bet the player could still cover, at most 15 */
} BjRecordedMove;

typedef struct {
    int32_t bet; /* whole chips, on the first spot that has a bet */
    uint8_t card_count;
    uint8_t move_count;
    BjCard cards[BJ_MAX_ROUND_CARDS];         /* everybody's, in dealing order */
    BjRecordedMove moves[BJ_MAX_ROUND_MOVES]; /* the player's */
    uint8_t neighbour_move_count;
    uint8_t neighbour_moves[BJ_MAX_ROUND_MOVES]; /* BjCommandKinds, in order of play */
    BjBets bets; /* all zero where `bet` on spot 0 is all there was: see bj_record_bets */
} BjRecord;

/* Every bet of the round, read from `bet` and `bets`, or written to them. */
BjBets bj_record_bets(const BjRecord *record);
void bj_record_set_bets(BjRecord *record, const BjBets *bets);

#ifdef __cplusplus
}
#endif
