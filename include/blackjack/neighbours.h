/* The other players at a table, who play its basic strategy. */
#pragma once

#include <blackjack/strategy.h>
#include <blackjack/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A cache of the neighbours' chart, kept by the caller because it is slow to work out. All zero is
 * empty, and it is refreshed when the rules change. It is plain data, for one thread at a time. */
typedef struct {
    BjRules rules;
    BjStrategy strategy;
} BjNeighbours;

/* Works out the chart ahead of its first use. As slow as bj_strategy, but returns at once if the
 * chart is cached or the table has no neighbours. False if the rules fail bj_rules_check, or memory
 * runs out. */
bool bj_neighbours_prepare(BjNeighbours *neighbours, const BjRules *rules);

/* Like bj_table_apply, but uses the caller's cached chart, which many tables can share. With NULL
 * it uses the table's own. */
bool bj_neighbours_apply(BjNeighbours *neighbours, BjTable *table, BjCommand command,
                         BjResponse *response);

#ifdef __cplusplus
}
#endif
