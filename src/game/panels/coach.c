#include "game/coach/judging.h"
#include "game/panels/parts.h"

static const char *meaning_of(BjStandard standard, const BjRules *rules)
{
    switch (standard) {
    case BJ_BY_EXACT_CARDS:
        return _("The best move for every card that you have seen, which nobody could work out at "
                 "a real table.");
    case BJ_BY_BASIC_STRATEGY:
        return _("The strategy chart's move, whatever cards have gone.");
    case BJ_BY_THE_COUNT:
        break;
    }
    return bj_worth_counting(rules, NULL)
               ? _("The chart's move, unless one of your indices applies. Your bets are compared "
                   "with your ramp.")
               : _("This table has nothing to count, so here it is the strategy chart's move.");
}

void add_standards(StageNode *parent)
{
    add_setting(add_section(parent, _("Judge me by")), SETTING_JUDGED_BY, BJ_BY_EXACT_CARDS,
                (Choice){.options = {N_("Exact cards"), N_("Basic strategy"), N_("The count")},
                         .spoken = _("Judge me by")});
}

static void add_counting(StageNode *parent, bool has_cut_card)
{
    static const struct {
        const char *label;
        SettingId id;
    } SWITCHES[] = {
        {N_("Running count"), SETTING_SHOW_RUNNING},
        {N_("True count, for each deck left"), SETTING_SHOW_TRUE},
        {N_("Decks left"), SETTING_SHOW_DECKS},
        {N_("Your exact edge in the next round"), SETTING_SHOW_EDGE},
        {N_("Ask me for the count now and then"), SETTING_COUNT_QUIZ},
    };
    StageNode *section = stage_add(parent, (StageNode){.layout = {.most_height = 256, .grow = 1}});
    StageNode *row = add_wrap(section, WIDGET_GAP);
    add_heading(row, has_cut_card ? _("Counting cards") : _("At a table with a cut card"),
                bold_text(18, COLOR_GOLD))
        ->layout.grow = 1;
    add_button(row, (Button){"Open Counting", _("System, indices and ramp"), .text_size = 16,
                             .request = request_for_panel(&COUNTING_PANEL)})
        ->layout.height = 40;
    for (int32_t i = 0; i < LENGTH(SWITCHES); i++)
        add_switch(section, _(SWITCHES[i].label), SWITCHES[i].id)->layout.grow = 1;
}

static void describe(PanelContext *ctx, StageNode *body)
{
    static const char *const MISTAKE_MODES[] = {
        [MISTAKES_OFF] = N_("The coach keeps quiet. History still marks mistakes."),
        [MISTAKES_TELL] = N_("After a mistake, the coach says what it cost."),
        [MISTAKES_WARN] = N_("The coach stops a mistake and lets you choose again."),
    };
    const BjRules *rules = &ctx->facts.view->rules;
    add_note(body, _("The coach knows only the cards that you have seen."));
    add_switch(body, _("Always show the hint"), SETTING_ALWAYS_HINT);

    add_standards(body);
    /* Room for two lines, so that nothing moves when the choice changes. */
    add_note(body->last, meaning_of(judging_standard(ctx->shell), rules))->layout.height = 42;

    StageNode *mistakes = add_section(body, _("Mistakes"));
    add_setting(mistakes, SETTING_MISTAKES, MISTAKES_OFF,
                (Choice){.options = {N_("Off"), N_("Tell me after"), N_("Warn me first")},
                         .spoken = _("Mistakes")});
    add_note(mistakes, _(MISTAKE_MODES[shell_setting(ctx->shell, SETTING_MISTAKES)]));
    add_counting(body, rules->penetration > 0);
}

const Panel COACH_PANEL = {.title = N_("Coach"), .parent = &MENU_PANEL, .describe = describe};
