#include "store/plot_points.h"

#include "store/sql.h"

/* The first point and the last are not saved. */
enum { MOST_SAVED = STATISTICS_MAX_POINTS - 2 };

static int64_t spacing(int64_t rounds)
{
    int64_t step = 1;
    while (step <= (rounds - 1) / MOST_SAVED)
        step *= 2;
    return step;
}

void plot_points_add_round(Save *save, Scope scope, const Results *results)
{
    const int64_t step = spacing(results->rounds);
    if (step != spacing(results->rounds - 1))
        sql_run(save, "DELETE FROM points WHERE scope = ? AND round % ? != 0",
                VALUES(INTEGER(scope), INTEGER(step)));
    if (results->rounds % step == 0)
        sql_run(save, "REPLACE INTO points VALUES (?, ?, ?, NULL, NULL)",
                VALUES(INTEGER(scope), INTEGER(results->rounds), INTEGER(results->net)));
}

void plot_points_add_review(Save *save, Scope scope, const BjReviewTotals *coach)
{
    sql_run(save, "UPDATE points SET expected = ?, variance = ? WHERE scope = ? AND round = ?",
            VALUES(REAL(bj_verdict(coach).expected), REAL(coach->variance), INTEGER(scope),
                   INTEGER(coach->rounds)));
}

size_t plot_points_read(Save *save, Scope scope, const Totals *totals, StatisticsPoint *points)
{
    const StatisticsPoint last = {totals->results.rounds, totals->results.net,
                                  bj_verdict(&totals->coach).expected, totals->coach.variance};
    sqlite3_stmt *row = sql_query(
        save,
        "SELECT round, net, ifnull(expected, ?), ifnull(variance, ?) FROM points"
        " WHERE scope = ? AND round < ? ORDER BY round",
        VALUES(REAL(last.expected), REAL(last.variance), INTEGER(scope), INTEGER(last.round)));
    size_t count = 0;
    points[count++] = (StatisticsPoint){0};
    while (count <= MOST_SAVED && sql_next(save, row))
        points[count++] =
            (StatisticsPoint){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                              sqlite3_column_double(row, 2), sqlite3_column_double(row, 3)};
    if (last.round > 0)
        points[count++] = last;
    return count;
}

void plot_points_clear(Save *save, Scope scope)
{
    sql_run(save, "DELETE FROM points WHERE scope = ?", VALUES(INTEGER(scope)));
}
