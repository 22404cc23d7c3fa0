#include "game/modes/planner/typed.h"

#include "base/text.h"
#include "game/scene/theme.h"
#include "game/wording/wording.h"

#include <string.h>

static bool differs(const StageField *field, const char *shown)
{
    return field->overflowed || (field->length > 0 && strcmp(stage_field_text(field), shown) != 0);
}

static bool read_bankroll(const StageField *field, uint64_t *chips, BjMessage *why)
{
    return field->overflowed
               ? refuse(why, "That is too long to be a bankroll.")
               : bj_chips_parse(stage_field_text(field), 1, GREATEST_BANKROLL, chips, why);
}

static bool read_ramp(const Plan *plan, BjRamp *ramp, BjMessage *why)
{
    const StageField *field = &plan->ramp_text;
    if (field->overflowed)
        return refuse(why, "That is too long to be a ramp.");
    if (!bj_ramp_parse(stage_field_text(field), field->length, ramp, why))
        return false;
    for (const BjRampStep *step = ramp->steps; step < ramp->steps + ramp->step_count; step++)
        if (step->bet > plan_most_bet(plan))
            return refuse(why, "A ramp is in units of %s, and this table takes up to %s of them.",
                          words_of_things(plan->rules.min_bet, "chip").text,
                          words_of_count(plan_most_bet(plan)).text);
    return true;
}

bool typed_take(Plan *plan)
{
    const bool has_ramp = differs(&plan->ramp_text, bj_ramp_text(plan_ramp(plan)).text);
    const bool has_bankroll =
        differs(&plan->bankroll_text, words_of_count(plan_bankroll(plan)).text);
    BjRamp ramp = {0};
    uint64_t chips = 0;
    BjMessage why;
    if ((has_ramp && !read_ramp(plan, &ramp, &why)) ||
        (has_bankroll && !read_bankroll(&plan->bankroll_text, &chips, &why))) {
        shell_notify(plan->shell, words_of_refusal(&why).text, COLOR_BAD);
        return false;
    }
    if (has_ramp)
        plan_set_ramp(plan, &ramp);
    if (has_bankroll)
        plan_set_bankroll(plan, (int32_t)chips);
    return true;
}

void typed_enter(void *context, int32_t unused)
{
    (void)unused;
    typed_take(context);
}
