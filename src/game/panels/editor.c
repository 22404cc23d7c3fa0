/* Every rule of a table, to be saved under a name of the player's own. */
#include "game/panels/column.h"
#include "game/worker/sums.h"
#include "store/own_tables.h"

#include <ctype.h>
#include <string.h>

enum { VALUES_PER_RULE = 128, PENETRATION_STEP = 5, LIMIT_BYTES = 24, NAME_BYTES = 400 };
static const float ROW_HEIGHT = 34;
static const float CONTROL_WIDTH = 300;

typedef struct {
    BjRules rules;
    StageField name;
    StageField limits[2]; /* min_bet and max_bet, as typed */
    Words meaning;        /* of the rule last changed */
    Words fault;
    uint32_t fault_edits;
} Editor;

static void release(void *state)
{
    Editor *editor = state;
    stage_field_free(&editor->name);
    for (int32_t i = 0; i < LENGTH(editor->limits); i++)
        stage_field_free(&editor->limits[i]);
}

static void open(Sheet *sheet)
{
    const BjRules *rules = sheet->request->rules;
    Editor *editor = sheet->state;
    editor->rules = *rules;
    editor->meaning.text[0] = '\0';
    editor->name.limit = NAME_BYTES;
    stage_field_set(&editor->name, sheet->request->text);
    editor->name.selected = true;
    for (int32_t i = 0; i < LENGTH(editor->limits); i++) {
        editor->limits[i].limit = LIMIT_BYTES;
        stage_field_set(&editor->limits[i],
                        words_of_count(i ? rules->max_bet : rules->min_bet).text);
    }
}

/* The rules as they stand with the typed limits, or why they are impossible. */
static bool read_rules(const Editor *editor, BjRules *rules, BjMessage *why)
{
    *rules = editor->rules;
    for (int32_t i = 0; i < LENGTH(editor->limits); i++) {
        uint64_t chips = 0;
        if (!bj_number_parse(stage_field_text(&editor->limits[i]), 1, BJ_MAX_BET, &chips, why))
            return false;
        bj_rule_set(rules, i ? BJ_RULE_MAX_BET : BJ_RULE_MIN_BET, (int32_t)chips);
    }
    if (bj_rules_check(rules, why))
        return true;
    /* What follows the first sentence is advice for the command line. */
    char *stop = why ? strstr(why->text, ". ") : NULL;
    if (stop)
        stop[1] = '\0';
    return false;
}

static void save(void *context, int32_t unused)
{
    (void)unused;
    Sheet *sheet = context;
    Editor *editor = sheet->state;
    BjRules rules;
    TableName name;
    Failure failure;
    if (!read_rules(editor, &rules, NULL))
        return;
    if (!own_table_name(stage_field_text(&editor->name), &name, &failure) ||
        !own_tables_put(sheet->facts.home, name.text, &rules, &failure)) {
        editor->fault = words("%s", failure.text);
        editor->fault_edits = editor->name.edits;
        return;
    }
    if (sheet->facts.view->phase != BJ_PHASE_BETTING)
        shell_notify(sheet->shell, "Saved. You can move to it once this round is over.",
                     COLOR_TEXT);
    else
        shell_request(sheet->shell, (Request){REQUEST_SIT_AT, .text = name.text, .rules = &rules});
    shell_request(sheet->shell, request_for_panel(&TABLES_PANEL));
}

static void set_rule(void *context, int32_t packed)
{
    Sheet *sheet = context;
    Editor *editor = sheet->state;
    const BjRule rule = (BjRule)(packed / VALUES_PER_RULE);
    bj_rule_set(&editor->rules, rule, packed % VALUES_PER_RULE);
    editor->meaning = words_of_rule(&editor->rules, rule);
}

/* The next value that the rule admits in that direction, or else the present one. */
static int32_t neighbour(BjRules rules, BjRule rule, int32_t direction)
{
    const int32_t present = bj_rule_get(&rules, rule);
    const int32_t step = rule == BJ_RULE_PENETRATION ? PENETRATION_STEP : 1;
    for (int32_t value = present + direction; value >= 0 && value <= bj_rule_info(rule)->max;
         value += direction)
        if (value % step == 0 && bj_rule_set(&rules, rule, value))
            return value;
    return present;
}

static void draw_step(Frame *frame, StageRect area, BjRule rule, bool up, Button button)
{
    const StageName name = stage_name("%s %s", bj_rule_info(rule)->key, up ? "more" : "less");
    button.name = name.text;
    button.icon = up ? "plus" : "minus";
    widget_button(frame, part_of(area, up ? 4 : 0, 5), button);
}

static void draw_stepper(Frame *frame, StageRect area, const BjRules *rules, BjRule rule)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    const int32_t value = bj_rule_get(rules, rule);
    const Words why_not = words("This rule takes %s.", info->accepts);
    for (int32_t up = 0; up < 2; up++) {
        const int32_t next = neighbour(*rules, rule, up ? 1 : -1);
        draw_step(frame, area, rule, up,
                  (Button){.handler = set_rule,
                           .value = (int32_t)rule * VALUES_PER_RULE + next,
                           .why_not = next == value ? why_not.text : NULL});
    }
    Words shown = words("%d", value);
    if (rule == BJ_RULE_PENETRATION)
        shown = value ? words("At %d%% dealt", value) : words("Every round");
    else if (rule == BJ_RULE_MAX_HANDS)
        shown = value > 1 ? words("Up to %d hands", value) : words("No");
    stage_text(frame->picture, shown.text, stage_centre(area),
               centred(bold_text(18, COLOR_GOLD_LIGHT)));
}

/* The next round number above or below a limit, as it is typed. */
static void step_limit(void *context, int32_t packed)
{
    static const int32_t RUNGS[] = {1,     2,      5,      10,     25,        50,    100,
                                    250,   500,    1000,   2500,   5000,      10000, 25000,
                                    50000, 100000, 250000, 500000, BJ_MAX_BET};
    Editor *editor = ((Sheet *)context)->state;
    StageField *limit = &editor->limits[packed / 2];
    const bool up = packed % 2;
    uint64_t present = 0;
    bj_number_parse(stage_field_text(limit), 1, BJ_MAX_BET, &present, NULL);
    int32_t rung = up ? 0 : LENGTH(RUNGS) - 1;
    while (up ? rung < LENGTH(RUNGS) - 1 && RUNGS[rung] <= (int32_t)present
              : rung > 0 && RUNGS[rung] >= (int32_t)present)
        rung += up ? 1 : -1;
    stage_field_set(limit, words_of_count(RUNGS[rung]).text);
}

static void draw_limit(Frame *frame, StageRect area, Editor *editor, BjRule rule)
{
    const int32_t index = rule == BJ_RULE_MAX_BET;
    const StageRect middle = part_of(area, 1, 5);
    draw_step(frame, area, rule, false, (Button){.handler = step_limit, .value = 2 * index});
    widget_field(frame, (StageRect){middle.x, middle.y, area.w - 2 * (middle.x - area.x), middle.h},
                 &editor->limits[index], (Button){bj_rule_info(rule)->key, .handler = save});
    draw_step(frame, area, rule, true, (Button){.handler = step_limit, .value = 2 * index + 1});
}

static void draw_words(Frame *frame, StageRect area, const BjRules *rules, BjRule rule)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    Choice choice = {info->key,
                     {0},
                     bj_rule_get(rules, rule),
                     set_rule,
                     .first_value = (int32_t)rule * VALUES_PER_RULE};
    StageName labels[LENGTH(info->words)];
    for (int32_t i = 0; i <= info->max; i++) {
        labels[i] = stage_name("%c%s", toupper(info->words[i][0]), info->words[i] + 1);
        choice.options[i] = labels[i].text;
    }
    widget_choice(frame, area, &choice);
}

static const char *label_of(BjRule rule)
{
    switch (rule) {
    case BJ_RULE_DECKS:
        return "Decks";
    case BJ_RULE_PENETRATION:
        return "Shuffle";
    case BJ_RULE_MIN_BET:
        return "Minimum bet";
    case BJ_RULE_MAX_BET:
        return "Maximum bet";
    case BJ_RULE_BLACKJACK_PAYS:
        return "Blackjack pays";
    case BJ_RULE_SOFT17:
        return "Dealer's soft 17";
    case BJ_RULE_DEALER_BLACKJACK:
        return "Dealer's blackjack";
    case BJ_RULE_INSURANCE:
        return "Insurance";
    case BJ_RULE_DOUBLE:
        return "Double";
    case BJ_RULE_DOUBLE_AFTER_SPLIT:
        return "Double after a split";
    case BJ_RULE_MAX_HANDS:
        return "Split";
    case BJ_RULE_SURRENDER:
        return "Surrender";
    case BJ_RULE_RESPLIT_ACES:
        return "Split aces again";
    case BJ_RULE_HIT_SPLIT_ACES:
        return "Hit split aces";
    case BJ_RULE_CHARLIE:
        return "Charlie";
    case BJ_RULE_SPOTS:
        return "Your spots";
    case BJ_RULE_NEIGHBOURS:
        return "Other players";
    case BJ_RULE_SIDE_BETS:
        return "Side bets";
    }
    return "";
}

static void draw_rules(Column *column, Editor *editor)
{
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
        const StageRect area = column_labelled(column, label_of(rule), ROW_HEIGHT, CONTROL_WIDTH);
        if (rule == BJ_RULE_MIN_BET || rule == BJ_RULE_MAX_BET)
            draw_limit(column->frame, area, editor, rule);
        else if (bj_rule_info(rule)->words[0])
            draw_words(column->frame, area, &editor->rules, rule);
        else
            draw_stepper(column->frame, area, &editor->rules, rule);
    }
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    Editor *editor = column->sheet->state;
    widget_field(frame, column_labelled(column, "Name", 44, 420), &editor->name,
                 (Button){"Name", .handler = save, .is_default = true});
    draw_rules(column, editor);

    BjRules rules;
    BjMessage why = {{0}};
    const bool possible = read_rules(editor, &rules, &why);
    const double *edge = possible ? sums_edge(frame->shell->worker, &rules) : NULL;
    const StageRect last_row = column_last_row(column, 50);
    if (!possible)
        frame->why = words("%s", why.text);
    else if (editor->name.overflowed)
        frame->why = words("That is too long for a name.");
    else if (editor->fault.text[0] && editor->fault_edits == editor->name.edits)
        frame->why = editor->fault;
    else if (!frame->why.text[0] && editor->meaning.text[0])
        frame->why = words("%s.", editor->meaning.text);
    if (!possible)
        stage_text(frame->picture, "Not possible",
                   (StagePoint){last_row.x, stage_centre(last_row).y}, bold_text(20, COLOR_BAD));
    if (edge)
        stage_text(frame->picture, words_of_edge(*edge).text,
                   (StagePoint){last_row.x, stage_centre(last_row).y}, bold_text(22, COLOR_GOLD));
    widget_button(frame, part_of(last_row, 1, 2),
                  (Button){"Save", "Save", .style = BUTTON_PRIMARY, .handler = save,
                           .why_not = possible ? NULL : why.text});
}

const Panel EDITOR_PANEL = {.title = "Your own table",
                            .parent = &TABLES_PANEL,
                            .state_size = sizeof(Editor),
                            .open = open,
                            .release = release,
                            .draw = draw};
