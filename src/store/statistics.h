/* Totals over the finished rounds. They are kept up round by round, so reading them takes the same
 * time and memory however many there are. */
#pragma once

#include "store/save.h"

#include <blackjack/review.h>

enum { STATISTICS_MAX_POINTS = 258 };

/* These numbers are part of the saved format. A sitting begins whenever a game is opened. */
typedef enum { SCOPE_ALL_TIME, SCOPE_SITTING } Scope;

/* A round is won, pushed or lost by its whole result, splits and insurance included. */
typedef struct {
    int64_t rounds;
    int64_t wins, pushes, losses; /* they add up to the rounds */
    int64_t blackjacks;           /* those of the wins that were paid as a blackjack */
    BjTenths net;
    BjTenths wagered; /* every stake: bets, doubles, splits and insurance */
    int64_t streak;   /* the present one: wins if positive, losses if negative; a push keeps it */
    int64_t longest_winning_streak, longest_losing_streak;
    BjTenths highest, lowest;            /* that the net has been, counting the 0 it began at */
    BjTenths biggest_rise, biggest_fall; /* of the net, from any round to a later; not negative */
} Results;

/* Everything so far, after some round. */
typedef struct {
    int64_t round; /* counted within the scope */
    BjTenths net;
    double expected; /* in chips; this and the variance stand still over rounds not yet reviewed */
    double variance;
} StatisticsPoint;

typedef struct {
    Results results;
    BjReviewTotals coach; /* of the rounds reviewed so far; see bj_verdict */
    char *chips;          /* in hand now, less any stakes: an amount of any length */
    char *bought;         /* within the scope; likewise */
    size_t point_count;
    StatisticsPoint points[STATISTICS_MAX_POINTS]; /* evenly spaced from round 0, and the last */
} Statistics;

/* On success, the statistics need statistics_free. */
bool statistics_read(Save *save, Scope scope, Statistics *statistics, Failure *failure);
void statistics_free(Statistics *statistics);
