/* The pages of the help that follow the rules in force. */
#pragma once

#include "game/panels/parts.h"

void help_add_game(const PanelContext *ctx, StageNode *body);
void help_add_moves(const PanelContext *ctx, StageNode *body);
void help_add_table(const PanelContext *ctx, StageNode *body);
void help_add_side_bets(const PanelContext *ctx, StageNode *body);
