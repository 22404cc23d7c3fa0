#include "game/panels/rule_rows.h"

#include "game/screen/placed.h"
#include "game/screen/widgets.h"

#include <ctype.h>
#include <string.h>

enum { VALUES_PER_RULE = 128, PENETRATION_STEP = 5, LIMIT_BYTES = 24 };

void rule_rows_set(RuleRows *rows, const BjRules *rules)
{
    rows->rules = *rules;
    rows->has_changed = false;
    for (int32_t i = 0; i < LENGTH(rows->limits); i++) {
        rows->limits[i].limit = LIMIT_BYTES;
        stage_field_set(&rows->limits[i], words_of_count(i ? rules->max_bet : rules->min_bet).text);
    }
}

void rule_rows_free(RuleRows *rows)
{
    for (int32_t i = 0; i < LENGTH(rows->limits); i++)
        stage_field_free(&rows->limits[i]);
}

bool rule_rows_read(const RuleRows *rows, BjRules *rules, BjMessage *why)
{
    *rules = rows->rules;
    for (int32_t i = 0; i < LENGTH(rows->limits); i++) {
        uint64_t chips = 0;
        if (!bj_chips_parse(stage_field_text(&rows->limits[i]), 1, BJ_MAX_BET, &chips, why))
            return false;
        bj_rule_set(rules, i ? BJ_RULE_MAX_BET : BJ_RULE_MIN_BET, (int32_t)chips);
    }
    if (bj_rules_check(rules, why))
        return true;
    /* Keep only the first sentence; the rest is advice for the command line. */
    char *stop = why ? strstr(why->text, ". ") : NULL;
    if (stop)
        stop[1] = '\0';
    return false;
}

static void set_rule(void *context, int32_t packed)
{
    RuleRows *rows = context;
    rows->last_changed = (BjRule)(packed / VALUES_PER_RULE);
    rows->has_changed = true;
    bj_rule_set(&rows->rules, rows->last_changed, packed % VALUES_PER_RULE);
}

/* The rule's next valid value in that direction, or the current one if there is none. */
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

static Words words_of_number(BjRule rule, int32_t value)
{
    if (rule == BJ_RULE_PENETRATION)
        return value ? words("At %d%% dealt", value) : words("Every round");
    if (rule == BJ_RULE_MAX_HANDS)
        return value > 1 ? words("Up to %d hands", value) : words("No");
    if (value == 0)
        return words("None");
    return words(rule == BJ_RULE_CHARLIE ? "%d cards" : "%d", value);
}

static void draw_stepper(Frame *frame, StageRect area, RuleRows *rows, BjRule rule)
{
    const BjRules *rules = &rows->rules;
    const BjRuleInfo *info = bj_rule_info(rule);
    const int32_t value = bj_rule_get(rules, rule);
    const Words why_not = words("This rule takes %s.", info->accepts);
    for (int32_t up = 0; up < 2; up++) {
        const int32_t next = neighbour(*rules, rule, up ? 1 : -1);
        draw_step(frame, area, rule, up,
                  (Button){.handler = set_rule,
                           .context = rows,
                           .value = (int32_t)rule * VALUES_PER_RULE + next,
                           .why_not = next == value ? why_not.text : NULL});
    }
    stage_text(frame->picture, words_of_number(rule, value).text, stage_centre(area),
               centred(bold_text(18, COLOR_GOLD_LIGHT)));
}

/* Steps a typed limit to the next round number. `packed` is 2 × the limit's index, plus 1 for
 * up. */
static void step_limit(void *context, int32_t packed)
{
    static const int32_t RUNGS[] = {1,     2,      5,      10,     25,        50,    100,
                                    250,   500,    1000,   2500,   5000,      10000, 25000,
                                    50000, 100000, 250000, 500000, BJ_MAX_BET};
    RuleRows *rows = context;
    StageField *limit = &rows->limits[packed / 2];
    const bool up = packed % 2;
    uint64_t present = 0;
    bj_chips_parse(stage_field_text(limit), 1, BJ_MAX_BET, &present, NULL);
    int32_t rung = up ? 0 : LENGTH(RUNGS) - 1;
    while (up ? rung < LENGTH(RUNGS) - 1 && RUNGS[rung] <= (int32_t)present
              : rung > 0 && RUNGS[rung] >= (int32_t)present)
        rung += up ? 1 : -1;
    stage_field_set(limit, words_of_count(RUNGS[rung]).text);
}

static void draw_limit(Frame *frame, StageRect area, RuleRows *rows, BjRule rule,
                       StageHandler on_enter)
{
    const int32_t index = rule == BJ_RULE_MAX_BET;
    const StageRect middle = part_of(area, 1, 5);
    draw_step(frame, area, rule, false,
              (Button){.handler = step_limit, .context = rows, .value = 2 * index});
    widget_field(frame, (StageRect){middle.x, middle.y, area.w - 2 * (middle.x - area.x), middle.h},
                 &rows->limits[index], (Button){bj_rule_info(rule)->key, .handler = on_enter});
    draw_step(frame, area, rule, true,
              (Button){.handler = step_limit, .context = rows, .value = 2 * index + 1});
}

/* "no_hole" as "No hole". */
static StageName name_of_word(const char *word)
{
    StageName label = stage_name("%s", strcmp(word, "obo") == 0 ? "OBO" : word);
    label.text[0] = (char)toupper(label.text[0]);
    for (char *gap = strchr(label.text, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return label;
}

static void draw_words(Frame *frame, StageRect area, RuleRows *rows, BjRule rule)
{
    const BjRuleInfo *info = bj_rule_info(rule);
    Choice choice = {info->key, .chosen = bj_rule_get(&rows->rules, rule), .handler = set_rule,
                     .first_value = (int32_t)rule * VALUES_PER_RULE, .context = rows};
    StageName names[LENGTH(info->words)];
    for (int32_t i = 0; i <= info->max; i++) {
        names[i] = name_of_word(info->words[i]);
        choice.options[i] = names[i].text;
        choice.labels[i] = strcmp(info->words[i], "plain") == 0 ? "Never" : NULL;
    }
    widget_choice(frame, area, &choice);
}

void rule_rows_draw(RuleRows *rows, Frame *frame, StageRect area, BjRule rule,
                    StageHandler on_enter)
{
    if (rule == BJ_RULE_MIN_BET || rule == BJ_RULE_MAX_BET)
        draw_limit(frame, area, rows, rule, on_enter);
    else if (bj_rule_info(rule)->words[0])
        draw_words(frame, area, rows, rule);
    else
        draw_stepper(frame, area, rows, rule);
}
