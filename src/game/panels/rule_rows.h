/* A set of rules being edited, with a row of controls for each rule. */
#pragma once

#include "game/screen/widgets.h"

typedef struct {
    BjRules rules;
    StageField limits[2]; /* min_bet and max_bet, as typed */
    BjRule last_changed;
    bool has_changed;
} RuleRows;

void rule_rows_set(RuleRows *rows, const BjRules *rules);
void rule_rows_free(RuleRows *rows);

/* Reads the rules, including the typed limits. Returns false, with a reason, if they are
 * invalid. */
bool rule_rows_read(const RuleRows *rows, BjRules *rules, BjMessage *why);

/* `on_enter` handles Enter in a text field. Its context is the frame's owner. */
void add_rule_row(StageNode *parent, RuleRows *rows, BjRule rule, float height,
                  StageHandler on_enter);
