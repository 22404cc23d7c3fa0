#include "game/modes/planner/plan.h"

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
    const BjCountSystem system = counter_system(plan->shell);
    if (!bj_ramp_parse(stage_field_text(field), field->length, ramp, why) ||
        !bj_system_uses_count(&system, ramp->count_kind, why))
        return false;
    const int32_t unit = plan->rules.min_bet;
    for (BjRampStep *step = ramp->steps; step < ramp->steps + ramp->step_count; step++) {
        if (ramp->is_in_chips && step->bet % unit != 0)
            return refuse(why, "A ramp is in units of %s, and %s is not a whole number of them.",
                          words_of_things(unit, "chip").text, words_of_count(step->bet).text);
        step->bet /= ramp->is_in_chips ? unit : 1;
        if (step->bet > plan_most_bet(plan))
            return refuse(why, "A ramp is in units of %s, and this table takes up to %s of them.",
                          words_of_things(unit, "chip").text,
                          words_of_count(plan_most_bet(plan)).text);
    }
    ramp->is_in_chips = false;
    return true;
}

bool typed_apply(Plan *plan)
{
    const bool has_ramp = differs(&plan->ramp_text, bj_ramp_text(plan_ramp(plan)).text);
    const bool has_bankroll =
        differs(&plan->bankroll_text, words_of_count(plan_bankroll(plan)).text);
    BjRamp ramp = {0};
    uint64_t chips = 0;
    BjMessage why;
    const bool is_ramp_read = has_ramp && read_ramp(plan, &ramp, &why);
    const bool is_bankroll_read = has_bankroll && read_bankroll(&plan->bankroll_text, &chips, &why);
    if (is_ramp_read)
        plan_set_ramp(plan, &ramp);
    if (is_bankroll_read)
        plan_set_bankroll(plan, (int32_t)chips);
    if (is_ramp_read == has_ramp && is_bankroll_read == has_bankroll)
        return true;
    shell_notify(plan->shell, words_of_refusal(&why).text, COLOR_BAD);
    return false;
}

void typed_enter(void *context, int32_t unused)
{
    (void)unused;
    typed_apply(context);
}
