#include "game/modes/mode.h"

#include "game/counting/count_words.h"
#include "game/modes/planner/plan.h"
#include "game/panels/panel.h"
#include "game/screen/bar.h"
#include "game/screen/page.h"
#include "game/screen/widgets.h"

#include <blackjack/judge.h>

static const float CONTROL_HEIGHT = 40;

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

static void show(void *state, Showing *showing)
{
    (void)state;
    (void)showing;
}

static Words parting_words(const Plan *plan)
{
    const BjView table = session_view(plan->home);
    const int32_t bankroll = plan_bankroll(plan);
    /* TRANSLATORS: "Check count" is a button at the table. */
    Words text = words(
        "%s", _("The coach now judges your bets and moves by the count. Check count shows it."));
    if (bj_rules_equal(&table.rules, &plan->rules) &&
        table.funds < (BjTenths)bankroll * BJ_TENTHS_PER_CHIP)
        words_join(
            &text, " ",
            words(PLURAL("The plan is for %s chip, and you have %s: buy in for more.",
                         "The plan is for %s chips, and you have %s: buy in for more.", bankroll),
                  words_of_count(bankroll).text, words_of_amount(table.funds).text)
                .text);
    return text;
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

/* Adds a caption, and returns the row under it. */
static StageNode *add_stepper(StageNode *parent, const char *caption, float width)
{
    StageNode *stepper = add_column(parent, 0);
    stepper->role = STAGE_ROLE_GROUP;
    stepper->layout.width = width;
    stepper->layout.grow = width;
    add_line(stepper, caption, centred(bold_text(15, COLOR_DIM)));
    StageNode *row = add_row(stepper, 4);
    row->layout.grow = 1;
    return row;
}

static void add_step(StageNode *row, Button button, bool can_step)
{
    const bool is_up = button.value > 0;
    button.icon = is_up ? "plus" : "minus";
    button.why_not = can_step ? NULL
                     : is_up  ? _("It can go no higher here.")
                              : _("It can go no lower.");
    add_button(row, button)->layout.height = CONTROL_HEIGHT;
}

static void add_settings(Plan *plan, StageNode *parent)
{
    const int32_t spread = plan_spread(plan), bankroll = plan_bankroll(plan);
    /* TRANSLATORS: a button that finds the best bet for each count. */
    StageNode *best = add_button(
        parent, (Button){"Best ramp", _("Best ramp"), .handler = plan_find_best, .text_size = 19,
                         .style = plan->follows_best ? BUTTON_CHOSEN : BUTTON_PLAIN});
    best->layout.width = 140;
    best->layout.height = CONTROL_HEIGHT;
    best->layout.down = STAGE_END;

    const Words range = words(C_("a spread of bets", "1 to %s"), words_of_count(spread).text);
    /* TRANSLATORS: the largest bet, as a multiple of the smallest. */
    StageNode *row = add_stepper(parent, _("Spread of bets"), 190);
    add_step(row,
             (Button){"Spread down", .spoken = _("Narrow the spread"), .reading = range.text,
                      .handler = plan_step_spread, .value = -1},
             spread > 2);
    add_line(row, range.text, centred(bold_text(20, COLOR_TEXT)))->layout.grow = 1;
    add_step(row,
             (Button){"Spread up", .spoken = _("Widen the spread"), .reading = range.text,
                      .handler = plan_step_spread, .value = 1},
             spread < WIDEST_SPREAD && spread < plan_most_bet(plan));

    row = add_stepper(parent, _("Bankroll"), 250);
    add_step(row,
             (Button){"Bankroll down", .spoken = _("Lower the bankroll"),
                      .reading = stage_field_text(&plan->bankroll_text),
                      .handler = plan_step_bankroll, .value = -1},
             bankroll > 1);
    add_field(row, &plan->bankroll_text,
              (Button){"Bankroll", .spoken = _("Bankroll"), .handler = typed_enter, .text_size = 18,
                       .acts_on_leaving = true})
        ->layout.grow = 1;
    add_step(row,
             (Button){"Bankroll up", .spoken = _("Raise the bankroll"),
                      .reading = stage_field_text(&plan->bankroll_text),
                      .handler = plan_step_bankroll, .value = 1},
             bankroll < GREATEST_BANKROLL);
}

static bool is_settled(const Plan *plan)
{
    return plan_ramp(plan)->step_count > 0 && plan->provisional.step_count == 0;
}

static Words words_of_game(const Plan *plan)
{
    const SimulationJob *asked = &plan->simulation.next;
    const BjRules *rules = &plan->rules;
    /* TRANSLATORS: %s is a counting system's name. */
    Words list = words(PLURAL("%s with %u index", "%s with %u indices", asked->indices.count),
                       word_for_system(&asked->system), asked->indices.count);
    /* TRANSLATORS: %s is the percentage of the shoe that is dealt before a shuffle. */
    words_join(&list, SEPARATOR,
               words(PLURAL("%d deck, %s dealt", "%d decks, %s dealt", rules->decks), rules->decks,
                     words_of_percent(rules->penetration / 100.0, 0).text)
                   .text);
    words_join(&list, SEPARATOR,
               words(_("one spot, minimum bet %s"), words_of_count(rules->min_bet).text).text);
    return list;
}

static void describe(void *state, Frame *frame)
{
    Plan *plan = state;
    StageNode *body = page_open(frame, "planner", _("Planner"), words_of_game(plan).text);
    /* The bar is too small for them if the window is narrow for its text. */
    StageNode *settings = frame->is_narrow ? add_wrap(body, 0) : frame->moves;
    settings->layout.gap = 16;
    add_settings(plan, settings);

    StageNode *halves = add_wrap(body, 8);
    StageNode *list = add_bet_list(plan, halves), *results = add_results(plan, halves);
    halves->layout.grow = 1;
    list->layout.width = 544;
    list->layout.grow = 1;
    results->layout.width = 600;
    results->layout.grow = 2;

    bar_main_button(
        frame,
        (Button){"Practise", _("Practise"), .handler = practise,
                 .why_not = is_settled(plan) ? NULL : _("The best ramp is still being found.")});
    page_back_button(
        frame, (Button){"Leave", _("Leave"), .request = {REQUEST_LEAVE, .panel = &COUNTING_PANEL}});
}

const Mode PLANNER_MODE = {.name = "planner",
                           .is_overlay = true,
                           .size = sizeof(Plan),
                           .open = open,
                           .close = close,
                           .take_input = take_input,
                           .update = update,
                           .show = show,
                           .describe = describe};
