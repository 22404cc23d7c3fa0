/* The planner's list: for each count, how often it comes, what it pays and what is bet. */
#pragma once

#include "game/modes/planner/plan.h"

void bet_list_draw(Plan *plan, Frame *frame, StageRect area);

/* A handler for a control; the context is the plan. */
void bet_list_scroll(void *context, int32_t rows);
