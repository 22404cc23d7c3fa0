#include "game/modes/planner/plan.h"

#include "game/scene/theme.h"
#include "game/wording/wording.h"

#include <string.h>

static bool differs(const StageField *field, const char *shown)
{
    return field->overflowed || (field->length > 0 && strcmp(stage_field_text(field), shown) != 0);
}

/* Each reader returns why it cannot read its field, or nothing. */

static Words read_bankroll(const StageField *field, uint64_t *chips)
{
    BjMessage why;
    if (field->overflowed)
        return words("%s", _("That is too long to be a bankroll."));
    return bj_chips_parse(stage_field_text(field), 1, GREATEST_BANKROLL, chips, &why)
               ? (Words){{0}}
               : words_of_refusal(&why);
}

static Words read_ramp(const Plan *plan, BjRamp *ramp)
{
    const StageField *field = &plan->ramp_text;
    if (field->overflowed)
        return words("%s", _("That is too long to be a ramp."));
    const BjCountSystem system = counter_system(plan->shell);
    BjMessage why;
    if (!bj_ramp_parse(stage_field_text(field), field->length, ramp, &why) ||
        !bj_system_uses_count(&system, ramp->count_kind, &why))
        return words_of_refusal(&why);
    const int32_t unit = plan->rules.min_bet;
    for (BjRampStep *step = ramp->steps; step < ramp->steps + ramp->step_count; step++) {
        if (ramp->is_in_chips && step->bet % unit != 0)
            return words(_("Each bet must be a multiple of the minimum, %s, and %s is not."),
                         words_of_count(unit).text, words_of_count(step->bet).text);
        step->bet /= ramp->is_in_chips ? unit : 1;
        if (step->bet > plan_most_bet(plan))
            return words(PLURAL("This table takes at most %s times its minimum bet of %s.",
                                "This table takes at most %s times its minimum bet of %s.",
                                plan_most_bet(plan)),
                         words_of_count(plan_most_bet(plan)).text, words_of_count(unit).text);
    }
    ramp->is_in_chips = false;
    return (Words){{0}};
}

bool typed_apply(Plan *plan)
{
    const bool has_ramp = differs(&plan->ramp_text, bj_ramp_text(plan_ramp(plan)).text);
    const bool has_bankroll =
        differs(&plan->bankroll_text, words_for_field(plan_bankroll(plan)).text);
    BjRamp ramp = {0};
    uint64_t chips = 0;
    const Words ramp_fault = has_ramp ? read_ramp(plan, &ramp) : (Words){{0}};
    const Words bankroll_fault =
        has_bankroll ? read_bankroll(&plan->bankroll_text, &chips) : (Words){{0}};
    if (has_ramp && !ramp_fault.text[0])
        plan_set_ramp(plan, &ramp);
    if (has_bankroll && !bankroll_fault.text[0])
        plan_set_bankroll(plan, (int32_t)chips);
    const char *fault = bankroll_fault.text[0] ? bankroll_fault.text : ramp_fault.text;
    if (fault[0])
        shell_notify(plan->shell, fault, COLOR_BAD);
    return !fault[0];
}

void typed_enter(void *context, int32_t unused)
{
    (void)unused;
    typed_apply(context);
}
