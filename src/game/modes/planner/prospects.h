/* What the plan would earn and risk, in figures and as a graph. */
#pragma once

#include "game/modes/planner/plan.h"

void prospects_draw(const Plan *plan, Frame *frame, StageRect area);
