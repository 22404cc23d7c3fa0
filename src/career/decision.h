/* What a bet or a decision says about the player's skill. The cards that follow play no part. */
#pragma once

#include "career/goals.h"

#include <blackjack/judge.h>

/* The play that can be learnt for a table. */
typedef struct {
    const BjStrategy *chart;
    const BjIndices *indices; /* for Hi-Lo; NULL where nobody is asked to count */
} Book;

typedef struct {
    Topics topics;
    Topics faulty;        /* those in which it was wrong */
    BjCommandKind better; /* for a wrong decision, the book's move */
    double cost;          /* and what was given up, as a share of the bet */
} GradedDecision;

/* The Hi-Lo count of the shoe that the next round comes from. */
BjShoeCount count_for_bet(const BjCoach *coach, const BjRules *rules);

/* The least bet for each point of the true count, within the table's limits. */
int32_t ramp_bet(const BjRules *rules, double true_count);

GradedDecision grade_bet(const BjCoach *coach, const BjRules *rules, const BjBets *bets);

GradedDecision grade_count_check(const BjCoach *coach, const BjRules *rules, double running_count);

BjCommandKind book_move(Book book, const BjCoach *coach, const BjView *view);

/* For the goals, the hints and the history alike. The book's move is right, and so is any that the
 * cards seen make about as good, or better. */
BjJudge book_judge(Book book);

/* False if memory is out. */
bool grade_move(Book book, const BjCoach *coach, const BjView *view, BjCommandKind move,
                GradedDecision *decision);
