/* Basic strategy: the best move by total and up card off the top of the shoe, derived from the
 * exact values for a table's rules. It never takes insurance. */
#pragma once

#include <blackjack/odds.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { BJ_CHART_HARD, BJ_CHART_SOFT, BJ_CHART_PAIRS } BjChartSection;

enum {
    BJ_CHART_SECTIONS = BJ_CHART_PAIRS + 1,
    BJ_CHART_ROW_LIMIT = 22, /* every row's number is below this */
    BJ_CELL_CHOICES = 4
};

/* Where a hand lies on the chart. */
typedef struct {
    BjChartSection section;
    uint8_t row; /* the total; for a pair, the value of one card (1 for aces) */
    uint8_t up;  /* the up card's value, 1 to 10 */
} BjChartPlace;

/* BjCommandKinds, best first: play the first that is legal. The last choice is a hit or a stand,
 * repeated to fill the array. */
typedef struct {
    uint8_t choices[BJ_CELL_CHOICES];
} BjChartCell;

/* Plain data. Cells outside the chart's rows, such as those of 21, say stand. */
typedef struct {
    BjChartCell cells[BJ_CHART_SECTIONS][BJ_CHART_ROW_LIMIT][BJ_VALUES + 1];
    uint8_t charlie; /* the Charlie rule that it was made for; if 0, `hits_from` is ignored */
    uint8_t hits_from[BJ_CHART_SECTIONS][BJ_CHART_ROW_LIMIT][BJ_VALUES + 1];
} BjStrategy;

typedef struct {
    uint8_t first, last;
} BjChartRows;

typedef struct {
    char text[4];
} BjChartText;

/* As much work as bj_edge. False if the rules fail bj_rules_check, or memory runs out. */
bool bj_strategy(const BjRules *rules, BjStrategy *strategy, BjMessage *why);

/* The rows that hold a decision: hard 5 to 20, soft 13 to 20, pairs 1 to 10. For an invalid section
 * the range is empty: `first` is above `last`. */
BjChartRows bj_chart_rows(BjChartSection section);

/* Whether the place is in one of those rows and has a valid up card. */
bool bj_chart_has(BjChartPlace place);

/* "hard", "soft" or "pairs"; NULL for anything else. */
const char *bj_chart_section_name(BjChartSection section);

/* "16" for a hard total, "A,7" for a soft one, "8,8" or "T,T" for a pair; "" for no such row. */
BjChartText bj_chart_row_name(BjChartSection section, uint8_t row);

/* Where a hand lies on the chart. Two cards of one value are a pair even if they cannot be split. A
 * bust hand, or one with an invalid card, gets a place that is not on the chart. */
BjChartPlace bj_chart_place(const BjCard *cards, size_t count, BjCard up);

/* "H", "S" or "P" (split); "D" (double) and "R" (surrender) are followed by the next choice in
 * lower case, as in "Dh" and "Rp". */
BjChartText bj_cell_letters(BjChartCell cell);

/* A cell's letters, and then its bj_strategy_hits_from if it has one: "S4". */
BjChartText bj_strategy_letters(const BjStrategy *strategy, BjChartPlace place);

/* For a place off the chart, a cell that says stand. */
BjChartCell bj_strategy_cell(const BjStrategy *strategy, BjChartPlace place);

/* Near a Charlie, a hand of this many cards or more hits although its cell says stand. 0 where the
 * number of cards makes no difference. */
uint8_t bj_strategy_hits_from(const BjStrategy *strategy, BjChartPlace place);

/* The cell's first legal choice. Split aces that may not hit are resplit if that is legal, and
 * otherwise stand. */
BjCommandKind bj_cell_move(BjChartCell cell, BjMoves legal);

/* The chart's move among the legal ones; BJ_DECLINE where insurance is on offer. It depends on the
 * hand's place, and with a Charlie on `count` too. */
BjCommandKind bj_strategy_move(const BjStrategy *strategy, const BjCard *cards, size_t count,
                               BjCard up, BjMoves legal);

#ifdef __cplusplus
}
#endif
