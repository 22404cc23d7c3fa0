#include "game/modes/mode.h"

#include "game/counting/count_words.h"
#include "game/modes/planner/plan.h"
#include "game/panels/panel.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/placed.h"
#include "game/screen/widgets.h"

#include <blackjack/judge.h>

static const float LIST_WIDTH = 544;

static bool open(void *state, const ModeStart *start)
{
    Plan *plan = state;
    plan->shell = start->shell;
    plan->home = start->home;
    plan->rules = *start->rules;
    plan->ramp_text.limit = plan->bankroll_text.limit = 4 * sizeof(BjRampText);
    shell_request(start->shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    return true;
}

static void close(void *state)
{
    Plan *plan = state;
    stage_field_free(&plan->ramp_text);
    stage_field_free(&plan->bankroll_text);
}

static bool take_input(void *state, const StageInput *input)
{
    if (input->kind == STAGE_INPUT_WHEEL)
        bet_list_scroll(state, -input->notches);
    return input->kind == STAGE_INPUT_WHEEL;
}

static void update(void *state)
{
    plan_update(state);
}

static void describe(void *state, Showing *showing)
{
    (void)state;
    (void)showing;
}

static Words parting_words(const Plan *plan)
{
    const BjView table = session_view(plan->home);
    const int32_t bankroll = plan_bankroll(plan);
    if (bj_rules_equal(&table.rules, &plan->rules) &&
        table.funds < (BjTenths)bankroll * BJ_TENTHS_PER_CHIP)
        return words("The coach now judges you by the count; K shows it. The plan is for %s chips, "
                     "and you have %s: B buys more.",
                     words_of_count(bankroll).text, words_of_amount(table.funds).text);
    return words("The coach now judges your bets and moves by the count. K shows it.");
}

/* Returns to the table, with the coach set to judge the player by the plan. */
static void practise(void *context, int32_t unused)
{
    (void)unused;
    Shell *shell = ((Plan *)context)->shell;
    if (!typed_apply(context))
        return;
    shell_set(shell, SETTING_JUDGED_BY, BJ_BY_THE_COUNT);
    if (shell_setting(shell, SETTING_MISTAKES) == MISTAKES_OFF)
        shell_set(shell, SETTING_MISTAKES, MISTAKES_TELL);
    const Words parting = parting_words(context); /* read the plan before leaving closes it */
    shell_request(shell, (Request){.kind = REQUEST_LEAVE});
    shell_notify(shell, parting.text, COLOR_GOLD_LIGHT);
}

/* Draws a label and the minus and plus buttons, and returns the area between them. */
static StageRect draw_stepper(Frame *frame, StageRect area, const char *name, StageHandler step,
                              bool can_lower, bool can_raise)
{
    stage_text(frame->picture, name, (StagePoint){stage_centre(area).x, area.y + 3},
               centred(bold_text(16, COLOR_DIM)));
    const StageRect row = {area.x, area.y + 16, area.w, area.h - 12};
    widget_button(frame, (StageRect){row.x, row.y, 44, row.h},
                  (Button){stage_name("%s down", name).text, .icon = "minus", .handler = step,
                           .value = -1, .why_not = can_lower ? NULL : "It can go no lower."});
    widget_button(frame, (StageRect){row.x + row.w - 44, row.y, 44, row.h},
                  (Button){stage_name("%s up", name).text, .icon = "plus", .handler = step,
                           .value = 1, .why_not = can_raise ? NULL : "It can go no higher here."});
    return (StageRect){row.x + 48, row.y, row.w - 96, row.h};
}

static bool is_settled(const Plan *plan)
{
    return plan_ramp(plan)->step_count > 0 && plan->provisional.step_count == 0;
}

static void draw_bar(Plan *plan, Frame *frame)
{
    const StageRect row = bar_row(frame, BAR_MIDDLE_WIDTH);
    const int32_t spread = plan_spread(plan), bankroll = plan_bankroll(plan);
    widget_button(frame, (StageRect){row.x, row.y + 16, 140, row.h - 12},
                  (Button){"Best ramp", "Best ramp", .handler = plan_find_best, .text_size = 19,
                           .style = plan->follows_best ? BUTTON_CHOSEN : BUTTON_PLAIN});
    const StageRect between =
        draw_stepper(frame, (StageRect){row.x + 156, row.y, 190, row.h}, "Spread", plan_step_spread,
                     spread > 2, spread < WIDEST_SPREAD && spread < plan_most_bet(plan));
    stage_text(frame->picture, words("1 to %d", spread).text, stage_centre(between),
               centred(bold_text(20, COLOR_TEXT)));
    widget_field(frame,
                 draw_stepper(frame, (StageRect){row.x + 366, row.y, 270, row.h}, "Bankroll",
                              plan_step_bankroll, bankroll > 1, bankroll < GREATEST_BANKROLL),
                 &plan->bankroll_text,
                 (Button){"Bankroll", .handler = typed_enter, .acts_on_leaving = true});
    bar_main_button(
        frame,
        (Button){"Practise", "Practise", .handler = practise,
                 .why_not = is_settled(plan) ? NULL : "The best ramp is still being found."});
    page_back_button(
        frame, (Button){"Leave", "Leave", .request = {REQUEST_LEAVE, .panel = &COUNTING_PANEL}});
}

static void draw(void *state, Frame *frame)
{
    Plan *plan = state;
    const SimulationJob *asked = &plan->simulation.next;
    const StageRect body =
        page_begin(frame, "Planner",
                   words("%s with %u indices  ·  %s, %d%% dealt  ·  one spot, in units of %s",
                         word_for_system(&asked->system), asked->indices.count,
                         words_of_things(plan->rules.decks, "deck").text, plan->rules.penetration,
                         words_of_count(plan->rules.min_bet).text)
                       .text);
    bet_list_draw(plan, frame, (StageRect){body.x, body.y, LIST_WIDTH, body.h});
    results_draw(plan, frame,
                 (StageRect){body.x + LIST_WIDTH + 8, body.y, body.w - LIST_WIDTH - 8, body.h});
    draw_bar(plan, frame);
}

const Mode PLANNER_MODE = {.name = "planner",
                           .is_overlay = true,
                           .size = sizeof(Plan),
                           .open = open,
                           .close = close,
                           .take_input = take_input,
                           .update = update,
                           .describe = describe,
                           .draw = draw};
