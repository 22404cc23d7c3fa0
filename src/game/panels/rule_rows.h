/* A set of rules in the making, and a row of controls for each. */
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

/* The rules as they stand with the typed limits, or why they are impossible. */
bool rule_rows_read(const RuleRows *rows, BjRules *rules, BjMessage *why);

/* `on_enter` is the frame's owner's handler for Enter in a field. */
void rule_rows_draw(RuleRows *rows, Frame *frame, StageRect area, BjRule rule,
                    StageHandler on_enter);
