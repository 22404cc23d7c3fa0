#include "game/counting/count_words.h"
#include "game/counting/counter.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"

#include <blackjack/judge.h>

/* A link to another panel, with a line that sums up its current state. */
static void draw_link(Column *column, Button button, const char *title, const char *state)
{
    const StageRect row = column_row(column, 64);
    const bool is_off = button.why_not && button.why_not[0];
    widget_tile(column->frame, row, button);
    stage_text(column->frame->picture, title, (StagePoint){row.x + 18, row.y + 21},
               bold_text(20, is_off ? COLOR_FAINT : COLOR_TEXT));
    StageTextStyle style = within(row.w - 36, body_text(17, is_off ? COLOR_FAINT : COLOR_DIM));
    while (style.size > 15 && stage_text_width(column->frame->picture, state, style) > style.width)
        style.size--;
    stage_text(column->frame->picture, state, (StagePoint){row.x + 18, row.y + 46}, style);
}

static Words indices_state(const Shell *shell)
{
    const IndexChoice choice = (IndexChoice)shell_setting(shell, SETTING_INDICES);
    return choice == INDICES_TOP
               ? words("You play the best %d departures from the chart", BJ_TOP_INDICES)
               : words(choice == INDICES_ALL ? "You play every departure from the chart that pays"
                                             : "You keep to the chart");
}

static Words ramp_state(const BjRamp *ramp)
{
    if (ramp->step_count == 0)
        return words("Find the best bets for this table, and what they earn");
    int32_t least = BJ_MAX_BET, most = 0;
    for (const BjRampStep *step = ramp->steps; step < ramp->steps + ramp->step_count; step++) {
        least = step->bet < least ? step->bet : least;
        most = step->bet > most ? step->bet : most;
    }
    return words("Your ramp bets from %s to %s", words_of_count(least).text,
                 words_of_count(most).text);
}

static void draw_switches(Column *column)
{
    static const struct {
        const char *label;
        SettingId id;
    } SWITCHES[] = {
        {"System", SETTING_SHOW_SYSTEM},         {"Decks left", SETTING_SHOW_DECKS},
        {"Running count", SETTING_SHOW_RUNNING}, {"Ramp's bet", SETTING_SHOW_BET},
        {"True count", SETTING_SHOW_TRUE},       {"Index for the hand", SETTING_SHOW_INDEX},
    };
    column_heading(column, "Shown at the table");
    StageRect row = {0};
    for (int32_t i = 0; i < LENGTH(SWITCHES); i++) {
        if (i % 2 == 0)
            row = column_row(column, 34);
        const float width = row.w / 2 - 14;
        widget_switch(column->frame,
                      (StageRect){row.x + (row.w - width) * (float)(i % 2), row.y, width, row.h},
                      SWITCHES[i].label, SWITCHES[i].id);
    }
}

static void draw(Column *column)
{
    const Shell *shell = column->ctx->shell;
    const BjRules *rules = &column->ctx->facts.view->rules;
    const BjCountSystem system = counter_system(shell);
    const BjRamp ramp = counter_ramp(shell, rules);
    BjMessage why = {0};
    bj_worth_counting(rules, &why);
    draw_link(
        column,
        (Button){"Open System", .request = request_for_panel(&SYSTEM_PANEL), .is_default = true},
        words("System: %s", word_for_system(&system)).text, words_of_tags(&system).text);
    draw_link(
        column,
        (Button){"Open Indices", .request = request_for_panel(&INDICES_PANEL), .why_not = why.text},
        "Indices", indices_state(shell).text);
    draw_link(
        column,
        (Button){"Open Planner", .request = request_for_mode(MODE_PLANNER, 0), .why_not = why.text},
        "Planner", ramp_state(&ramp).text);
    draw_link(column,
              (Button){"Open Counting drills", .request = request_for_panel(&COUNT_DRILLS_PANEL)},
              "Drills", "Five ways to get quick and sure");
    if (why.text[0]) {
        column_skip(column, 6);
        column_text(column, why.text, COLOR_TEXT);
        if (column->ctx->facts.is_free_play)
            widget_button(column->frame, column_row(column, 52),
                          (Button){"Open Tables", "Choose a table with a cut card", .icon = "table",
                                   .request = request_for_panel(&TABLES_PANEL)});
        return;
    }
    draw_switches(column);
    column_text(column, "K shows what is hidden. E places the ramp's bet, if shown.", COLOR_DIM);
    column_heading(column, "Judged by");
    widget_setting(column->frame, column_row(column, 44), SETTING_JUDGED_BY, BJ_BY_EXACT_CARDS,
                   (Choice){.options = {"Exact cards", "Basic strategy", "The count"}});
}

const Panel COUNTING_PANEL = {.title = "Counting", .parent = &MENU_PANEL, .draw = draw};
