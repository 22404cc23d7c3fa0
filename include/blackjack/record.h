/* A finished round in brief: with its rules, all that is needed to play it again. */
#pragma once

#include <blackjack/response.h>

enum {
    BJ_MAX_ROUND_CARDS = (BJ_MAX_HANDS + 1) * BJ_MAX_HAND_CARDS,
    BJ_MAX_ROUND_MOVES = BJ_MAX_ROUND_CARDS,
    BJ_MAX_SPARE = 15 /* half bets: insurance, three splits and four doubles */
};

typedef struct {
    uint8_t move;  /* a BjCommandKind */
    uint8_t spare; /* how many half bets the player could still cover, up to BJ_MAX_SPARE */
} BjRecordedMove;

typedef struct {
    int32_t bet; /* whole chips */
    uint8_t card_count;
    uint8_t move_count;
    BjCard cards[BJ_MAX_ROUND_CARDS]; /* in dealing order */
    BjRecordedMove moves[BJ_MAX_ROUND_MOVES];
} BjRecord;
