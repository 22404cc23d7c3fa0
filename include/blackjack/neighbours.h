/* The other players at a table, who play its basic strategy. */
#pragma once

#include <blackjack/strategy.h>
#include <blackjack/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Their chart, kept by the caller because it is slow to work out. All zero is empty, and it follows
 * a change of rules by itself. It is plain data, for one thread at a time. */
typedef struct {
    BjRules rules;
    BjStrategy strategy;
} BjNeighbours;

/* Works out the chart ahead of its first use, which is as slow as bj_strategy; at once if it is
 * known or the table has no neighbours. False if the rules fail bj_rules_check, or memory is out.
 */
bool bj_neighbours_prepare(BjNeighbours *neighbours, const BjRules *rules);

/* bj_table_apply with a chart of the caller's, which many tables can share. */
bool bj_neighbours_apply(BjNeighbours *neighbours, BjTable *table, BjCommand command,
                         BjResponse *response);

#ifdef __cplusplus
}
#endif
