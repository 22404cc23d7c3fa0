/* The pages of the help that follow the rules in force. */
#pragma once

#include "game/panels/column.h"

void help_draw_game(Column *column, const BjRules *rules);
void help_draw_moves(Column *column, const BjRules *rules);
void help_draw_table(Column *column, const BjRules *rules);
void help_draw_side_bets(Column *column, const BjRules *rules);
