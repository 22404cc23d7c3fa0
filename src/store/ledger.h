/* The steps that one part of the store takes for another, inside the caller's transaction. */
#pragma once

#include "store/history.h"
#include "store/sql.h"
#include "store/statistics.h"

typedef struct {
    Results results;
    BjReviewTotals coach;
} Totals;

/* totals.c */
Totals totals_read(Save *save, Scope scope);
void totals_add_round(Save *save, const BjView *finished);
void totals_add_review(Save *save, int64_t number, const BjReviewTotals *review);
void totals_add_buyin(Save *save, const char *typed);
void totals_clear(Save *save, Scope scope);

/* For the caller to free(); NULL after an error. */
char *totals_bought(Save *save, Scope scope);

/* points.c: each takes the totals just after a round, or just after its review. */
void points_add_round(Save *save, Scope scope, const Results *results);
void points_add_review(Save *save, Scope scope, const BjReviewTotals *coach);
size_t points_read(Save *save, Scope scope, const Totals *totals, StatisticsPoint *points);

/* history.c. `before` is the coach as the round began. */
void history_add(Save *save, const NamedTable *table, const BjRecord *record, BjTenths net,
                 const BjCoach *before);
void history_clear(Save *save);

/* From the columns bet, cards and moves, which begin at `column`. */
BjRecord history_column_record(Save *save, sqlite3_stmt *row, int column);
BjCoach history_column_coach(Save *save, sqlite3_stmt *row, int column);

/* drills.c */
void drills_add_review(Save *save, const BjReview *review);
