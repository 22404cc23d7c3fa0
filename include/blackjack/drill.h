/* Drills in basic strategy. Each question has a table of its own, so real play is never touched.
 * Given NULL for a required pointer, or a place that is not on the chart, a function changes
 * nothing and returns false, zero or NULL. */
#pragma once

#include <blackjack/review.h>
#include <blackjack/table.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { BJ_DRILL_HARD, BJ_DRILL_SOFT, BJ_DRILL_PAIRS, BJ_DRILL_MISTAKES } BjDrillKind;

enum { BJ_DRILL_STREAK_TO_MEND = 2 }; /* right answers in a row that clear a mistake */

typedef struct {
    uint32_t tries;
    uint32_t right;
    uint32_t streak; /* right answers since the last wrong one */
} BjCellProgress;

/* Plain data, indexed like BjStrategy; all zero is a fresh start. */
typedef struct {
    BjCellProgress cells[BJ_CHART_SECTIONS][BJ_CHART_ROW_LIMIT][BJ_VALUES + 1];
} BjDrillProgress;

typedef struct {
    BjRules rules; /* the table's rules, but with a single seat, no insurance and no side bets */
    BjChartPlace place;
    BjCard hand[2];
    BjCard up;
    BjCard hole;          /* never makes a blackjack; not dealt where there is no hole card */
    BjCommandKind answer; /* the chart's move, among those legal on the hand */
} BjDrillQuestion;

BjCellProgress bj_drill_cell(const BjDrillProgress *progress, BjChartPlace place);

static inline bool bj_cell_is_open_mistake(BjCellProgress cell)
{
    return cell.right < cell.tries && cell.streak < BJ_DRILL_STREAK_TO_MEND;
}

unsigned bj_drill_open_mistakes(const BjDrillProgress *progress);

/* Records one answer. Only that place's cell changes. */
void bj_drill_note(BjDrillProgress *progress, BjChartPlace place, bool right);

/* Records a round of real play. The chart's move counts as a right answer, and a mistake that
 * differs from the chart as a wrong one. Insurance, near ties, correct departures from the chart
 * and hits for a Charlie are ignored. */
void bj_drill_note_review(BjDrillProgress *progress, const BjReview *review);

/* Chooses a cell, favouring missed and untried ones, and advances `random`. It avoids `last` (which
 * may be NULL) unless no other cell is left. False only when no mistake is left to drill. */
bool bj_drill_choose(const BjDrillProgress *progress, BjDrillKind kind, const BjChartPlace *last,
                     BjSeed *random, BjChartPlace *place);

/* Picks cards for a place within bj_chart_rows. `strategy` is the chart for `rules`. Quick. */
BjDrillQuestion bj_drill_question(const BjRules *rules, const BjStrategy *strategy,
                                  BjChartPlace place, BjSeed *random);

/* A new table with enough chips for any bet, doubled and split. Its first bet deals the question's
 * cards, and its first decision is the question. NULL if memory runs out. */
BjTable *bj_drill_table(const BjDrillQuestion *question, BjSeed *random);

/* Why the answer is right. As slow as bj_judge_advise; false if memory runs out. */
bool bj_drill_explain(const BjDrillQuestion *question, BjReason *reason);

#ifdef __cplusplus
}
#endif
