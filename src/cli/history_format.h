/* The three ways to print the history; docs/history.md describes them. */
#pragma once

#include "store/history.h"

typedef struct {
    const char *opening, *closing;
    const char *when_empty; /* in place of both */
    /* `view` is how the round ended. Before the first round, `previous` is all zero. */
    void (*print_round)(const PastRound *round, const BjView *view, const PastRound *previous);
} HistoryFormat;

extern const HistoryFormat HISTORY_AS_TEXT, HISTORY_AS_CSV, HISTORY_AS_JSON;
