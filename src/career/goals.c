#include "career/goals.h"

#include <string.h>

unsigned goal_faults(const GoalRun *run)
{
    unsigned sum = 0;
    for (uint8_t i = 0; i < run->length; i++)
        sum += run->faults[i];
    return sum;
}

void goal_note(const Goal *goal, GoalRun *run, unsigned fault)
{
    if (goal_is_won(goal, run))
        return;
    run->faults[run->length++] = fault < UINT16_MAX ? (uint16_t)fault : UINT16_MAX;
    while (goal_faults(run) > goal->allowance) {
        memmove(run->faults, run->faults + 1, --run->length * sizeof *run->faults);
        run->faults[run->length] = 0;
    }
}
