/* The ramp and the bankroll, as they are typed into the planner. */
#pragma once

#include "game/modes/planner/plan.h"

/* Takes up whatever has been typed and not yet taken. False, having said why, if it is refused. */
bool typed_take(Plan *plan);

/* The same as a handler for a field; the context is the plan. */
void typed_enter(void *context, int32_t unused);
