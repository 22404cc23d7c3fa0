/* Drills in basic strategy. Each question has a table of its own, so real play is never touched.
 * Given NULL for something that it needs, or a place off the chart, a function changes nothing and
 * returns false, zero or NULL. */
#pragma once

#include <blackjack/review.h>
#include <blackjack/table.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { BJ_DRILL_HARD, BJ_DRILL_SOFT, BJ_DRILL_PAIRS, BJ_DRILL_MISTAKES } BjDrillKind;

enum { BJ_DRILL_STREAK_TO_MEND = 2 }; /* right answers running that close a mistake */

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
    BjRules rules; /* those in force for one seat alone, and with no insurance to ask about */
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

/* Notes one answer. Only that place's cell changes. */
void bj_drill_note(BjDrillProgress *progress, BjChartPlace place, bool right);

/* Notes a round of real play: the chart's move is right, and a mistake that also leaves the chart
 * is wrong. Insurance, near ties, sound departures from the chart and hits for a Charlie count for
 * nothing. */
void bj_drill_note_review(BjDrillProgress *progress, const BjReview *review);

/* Chooses a cell, favouring the missed and the unseen, and moves `random` on. It is not `last`
 * (which may be NULL) unless no other is left. False only when no mistake is left to drill. */
bool bj_drill_choose(const BjDrillProgress *progress, BjDrillKind kind, const BjChartPlace *last,
                     BjSeed *random, BjChartPlace *place);

/* Picks cards for a place within bj_chart_rows. `strategy` is the chart for `rules`. Quick. */
BjDrillQuestion bj_drill_question(const BjRules *rules, const BjStrategy *strategy,
                                  BjChartPlace place, BjSeed *random);

/* A new table, with chips enough for any bet and all that may follow it. Its first bet deals the
 * question, and its first decision is the answer. NULL if memory is out. */
BjTable *bj_drill_table(const BjDrillQuestion *question, BjSeed *random);

/* Why the answer is right. As slow as bj_judge_advise; false if memory is out. */
bool bj_drill_explain(const BjDrillQuestion *question, BjReason *reason);

#ifdef __cplusplus
}
#endif
