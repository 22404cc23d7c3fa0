/* The running totals of each scope, saved one to a row under their names. */
#include "store/ledger.h"

#include "engine/words.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; /* part of the saved format */
    int64_t *integer; /* one of these two is NULL */
    double *real;
} Field;

typedef struct {
    Field fields[26];
} Fields;

static Fields fields_of(Totals *totals)
{
    Results *results = &totals->results;
    BjReviewTotals *coach = &totals->coach;
    return (Fields){{
        {"rounds", &results->rounds, NULL},
        {"wins", &results->wins, NULL},
        {"pushes", &results->pushes, NULL},
        {"losses", &results->losses, NULL},
        {"blackjacks", &results->blackjacks, NULL},
        {"net", &results->net, NULL},
        {"wagered", &results->wagered, NULL},
        {"streak", &results->streak, NULL},
        {"longest_winning_streak", &results->longest_winning_streak, NULL},
        {"longest_losing_streak", &results->longest_losing_streak, NULL},
        {"highest", &results->highest, NULL},
        {"lowest", &results->lowest, NULL},
        {"biggest_rise", &results->biggest_rise, NULL},
        {"biggest_fall", &results->biggest_fall, NULL},
        {"coach_rounds", &coach->rounds, NULL},
        {"coach_decisions", &coach->decisions, NULL},
        {"coach_mistakes", &coach->mistakes, NULL},
        {"coach_blackjacks", &coach->blackjacks, NULL},
        {"coach_dealer_plays", &coach->dealer_plays, NULL},
        {"coach_dealer_busts", &coach->dealer_busts, NULL},
        {"coach_net", &coach->net, NULL},
        {"coach_house_edge", NULL, &coach->house_edge},
        {"coach_mistake_cost", NULL, &coach->mistake_cost},
        {"coach_variance", NULL, &coach->variance},
        {"coach_expected_blackjacks", NULL, &coach->expected_blackjacks},
        {"coach_expected_dealer_busts", NULL, &coach->expected_dealer_busts},
    }};
}

Totals totals_read(Save *save, Scope scope)
{
    Totals totals = {0};
    const Fields all = fields_of(&totals);
    for (size_t i = 0; i < COUNT_OF(all.fields); i++) {
        const Field *field = &all.fields[i];
        sqlite3_stmt *row = sql_query(save, "SELECT value FROM totals WHERE scope = ? AND name = ?",
                                      VALUES(INTEGER(scope), TEXT(field->name)));
        if (!sql_next(save, row))
            continue;
        if (field->integer)
            *field->integer = sqlite3_column_int64(row, 0);
        else
            *field->real = sqlite3_column_double(row, 0);
    }
    return totals;
}

static void write_totals(Save *save, Scope scope, Totals *totals)
{
    const Fields all = fields_of(totals);
    for (size_t i = 0; i < COUNT_OF(all.fields); i++) {
        const Field *field = &all.fields[i];
        sql_run(save, "INSERT INTO totals VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3",
                VALUES(INTEGER(scope), TEXT(field->name),
                       field->integer ? INTEGER(*field->integer) : REAL(*field->real)));
    }
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static void count_result(Results *results, const BjView *round)
{
    results->rounds++;
    if (round->net > 0) {
        results->wins++;
        results->streak = larger(results->streak, 0) + 1;
    } else if (round->net < 0) {
        results->losses++;
        results->streak = smaller(results->streak, 0) - 1;
    } else {
        results->pushes++;
    }
    results->blackjacks += round->hands[0].outcome == BJ_OUTCOME_BLACKJACK;
    results->longest_winning_streak = larger(results->longest_winning_streak, results->streak);
    results->longest_losing_streak = larger(results->longest_losing_streak, -results->streak);
}

static void count_chips(Results *results, const BjView *round)
{
    results->wagered += round->insurance;
    for (uint8_t i = 0; i < round->hand_count; i++)
        results->wagered += round->hands[i].bet;
    results->net += round->net;
    results->highest = larger(results->highest, results->net);
    results->lowest = smaller(results->lowest, results->net);
    results->biggest_rise = larger(results->biggest_rise, results->net - results->lowest);
    results->biggest_fall = larger(results->biggest_fall, results->highest - results->net);
}

void totals_add_round(Save *save, const BjView *finished)
{
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        Totals totals = totals_read(save, scope);
        count_result(&totals.results, finished);
        count_chips(&totals.results, finished);
        write_totals(save, scope, &totals);
        points_add_round(save, scope, &totals.results);
    }
}

void totals_add_review(Save *save, int64_t number, const BjReviewTotals *review)
{
    Totals scopes[] = {totals_read(save, SCOPE_ALL_TIME), totals_read(save, SCOPE_SITTING)};
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        /* A round may be reviewed in a later sitting than its own. */
        const int64_t earlier =
            scopes[SCOPE_ALL_TIME].results.rounds - scopes[scope].results.rounds;
        if (number <= earlier)
            continue;
        bj_review_totals_add(&scopes[scope].coach, review);
        write_totals(save, scope, &scopes[scope]);
        points_add_review(save, scope, &scopes[scope].coach);
    }
}

char *totals_bought(Save *save, Scope scope)
{
    sqlite3_stmt *row =
        sql_query(save, "SELECT chips FROM bought WHERE scope = ?", VALUES(INTEGER(scope)));
    const char *digits = sql_next(save, row) ? (const char *)sqlite3_column_text(row, 0) : "0";
    if (!digits || !digits[0] || digits[strspn(digits, "0123456789")]) {
        sql_check(save, SQLITE_CORRUPT);
        return NULL;
    }
    char *copy = strdup(digits);
    sql_check(save, copy ? SQLITE_OK : SQLITE_NOMEM);
    return copy;
}

/* NULL if either is, or if memory is out. */
static char *sum_of(const char *digits, const char *more_digits)
{
    if (!digits || !more_digits)
        return NULL;
    mpz_t sum;
    mpz_t more;
    mpz_init_set_str(sum, digits, 10);
    mpz_init_set_str(more, more_digits, 10);
    mpz_add(sum, sum, more);
    char *text = malloc(mpz_sizeinbase(sum, 10) + 2);
    if (text)
        mpz_get_str(text, 10, sum);
    mpz_clears(sum, more, NULL);
    return text;
}

void totals_add_buyin(Save *save, const char *typed)
{
    char *digits = bj_number_digits(typed, NULL);
    for (Scope scope = SCOPE_ALL_TIME; scope <= SCOPE_SITTING; scope++) {
        char *before = totals_bought(save, scope);
        char *after = sum_of(before, digits);
        sql_check(save, after ? SQLITE_OK : SQLITE_NOMEM);
        sql_run(save, "REPLACE INTO bought VALUES (?, ?)", VALUES(INTEGER(scope), TEXT(after)));
        free(after);
        free(before);
    }
    free(digits);
}

void totals_clear(Save *save, Scope scope)
{
    sql_run(save, "DELETE FROM totals WHERE scope = ?", VALUES(INTEGER(scope)));
    sql_run(save, "DELETE FROM bought WHERE scope = ?", VALUES(INTEGER(scope)));
    sql_run(save, "DELETE FROM points WHERE scope = ?", VALUES(INTEGER(scope)));
}
