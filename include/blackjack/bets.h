/* What the player stakes before the deal: a bet on one spot or more, and side bets beside them. */
#pragma once

#include <blackjack/card.h>
#include <blackjack/chips.h>
#include <blackjack/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { BJ_SIDE_PAIRS, BJ_SIDE_21_PLUS_3 } BjSideBet;

#define BJ_SIDE_BETS (BJ_SIDE_21_PLUS_3 + 1)

/* A line of a side bet's pay table. */
typedef enum {
    BJ_LINE_NONE, /* the bet loses */
    BJ_LINE_PERFECT_PAIR,
    BJ_LINE_COLOURED_PAIR,
    BJ_LINE_MIXED_PAIR,
    BJ_LINE_SUITED_TRIPS,
    BJ_LINE_STRAIGHT_FLUSH,
    BJ_LINE_THREE_OF_A_KIND,
    BJ_LINE_STRAIGHT,
    BJ_LINE_FLUSH
} BjSideLine;

#define BJ_SIDE_LINES (BJ_LINE_FLUSH + 1)

typedef struct {
    const char *name; /* "mixed pair"; "lose" for BJ_LINE_NONE */
    BjSideBet bet;    /* the side bet that this line belongs to */
    int32_t pays;     /* the payout, to 1; -1 for BJ_LINE_NONE */
} BjSideLineInfo;

/* In whole chips. 0 is no bet. */
typedef struct {
    int32_t bet;
    int32_t side[BJ_SIDE_BETS];
} BjSpotBet;

/* The spots in order of play. Any may be left empty, and the others keep their numbers. */
typedef struct {
    BjSpotBet spots[BJ_MAX_SPOTS];
} BjBets;

typedef struct {
    char text[160];
} BjBetsText;

/* Formats bets as the amount of a BJ_BET command: "10 pairs=5 / - / 25". A dash is an empty
 * spot. */
BjBetsText bj_bets_text(const BjBets *bets);

/* Parses that format. False for bets that no table could accept; use bj_table_check to test them
 * against one table's limits. */
bool bj_bets_parse(const char *text, BjBets *bets, BjMessage *why);

/* How many spots have a bet. */
uint8_t bj_bets_spots(const BjBets *bets);

/* The sum of all the bets, side bets included. */
BjTenths bj_bets_total(const BjBets *bets);

/* "pairs" or "21+3"; NULL for an invalid value. */
const char *bj_side_bet_name(BjSideBet bet);

/* NULL for an invalid value. */
const BjSideLineInfo *bj_side_line_info(BjSideLine line);

/* The best line that a spot's two cards and the dealer's up card make. */
BjSideLine bj_side_bet_line(BjSideBet bet, BjCard first, BjCard second, BjCard up);

#ifdef __cplusplus
}
#endif
