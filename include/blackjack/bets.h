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
    BjSideBet bet;    /* whose line it is */
    int32_t pays;     /* to 1; -1 for BJ_LINE_NONE */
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

/* "10 pairs=5 / - / 25", which is the amount of a BJ_BET command. A dash is an empty spot. */
BjBetsText bj_bets_text(const BjBets *bets);

/* And back, for bets that some table would take. One table's limits are for bj_table_check. */
bool bj_bets_parse(const char *text, BjBets *bets, BjMessage *why);

/* How many spots have a bet. */
uint8_t bj_bets_spots(const BjBets *bets);

/* All of it together, side bets included. */
BjTenths bj_bets_total(const BjBets *bets);

/* "pairs" or "21+3"; NULL for what is no side bet. */
const char *bj_side_bet_name(BjSideBet bet);

/* NULL for what is no line. */
const BjSideLineInfo *bj_side_line_info(BjSideLine line);

/* The best line that a spot's two cards and the dealer's up card make. */
BjSideLine bj_side_bet_line(BjSideBet bet, BjCard first, BjCard second, BjCard up);

#ifdef __cplusplus
}
#endif
