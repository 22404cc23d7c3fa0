#include "game/coach/judging.h"
#include "game/panels/column.h"
#include "game/screen/placed.h"

static const char *meaning_of(BjStandard standard, const BjRules *rules)
{
    switch (standard) {
    case BJ_BY_EXACT_CARDS:
        return "The best move for every card that you have seen, which nobody could work out at a "
               "real table.";
    case BJ_BY_BASIC_STRATEGY:
        return "The strategy chart's move, whatever cards have gone.";
    case BJ_BY_THE_COUNT:
        break;
    }
    return bj_worth_counting(rules, NULL)
               ? "The chart's move, unless one of your indices applies. Your bets are held against "
                 "your ramp."
               : "This table has nothing to count, so here it is the strategy chart's move.";
}

static void draw_note(Column *column, const char *note, float height)
{
    const StageRect row = column_row(column, height);
    stage_paragraph(column->frame->picture, note, (StagePoint){row.x, row.y},
                    within(row.w, body_text(17, COLOR_DIM)));
}

static void draw_counting(Column *column)
{
    static const struct {
        const char *label;
        SettingId id;
    } SWITCHES[] = {
        {"Running count", SETTING_SHOW_RUNNING},
        {"True count, for each deck left", SETTING_SHOW_TRUE},
        {"Decks left", SETTING_SHOW_DECKS},
        {"Your exact edge in the next round", SETTING_SHOW_EDGE},
        {"Ask me for the count now and then", SETTING_COUNT_QUIZ},
    };
    const StageRect room = column->room;
    const bool has_cut_card = column->ctx->facts.view->rules.penetration > 0;
    column_heading(column, has_cut_card ? "Counting cards" : "At a table with a cut card");
    widget_button(column->frame, (StageRect){room.x + room.w - 230, room.y, 230, 32},
                  (Button){"Open Counting", "System, indices and ramp", .text_size = 16,
                           .request = request_for_panel(&COUNTING_PANEL)});
    column_skip(column, 2);
    for (int32_t i = 0; i < LENGTH(SWITCHES); i++)
        widget_switch(column->frame, column_row(column, 34), SWITCHES[i].label, SWITCHES[i].id);
}

static void draw(Column *column)
{
    static const char *const MISTAKE_MODES[] = {
        [MISTAKES_OFF] = "The coach keeps quiet. History still marks mistakes.",
        [MISTAKES_TELL] = "After a mistake, the coach says what it cost.",
        [MISTAKES_WARN] = "The coach stops a mistake and lets you choose again.",
    };
    Frame *frame = column->frame;
    const PanelContext *ctx = column->ctx;
    draw_note(column, "The coach knows only the cards that you have seen.", 20);
    widget_switch(frame, column_row(column, 36), "Always show the hint", SETTING_ALWAYS_HINT);

    column_heading(column, "Judge me by");
    widget_setting(frame, column_row(column, 44), SETTING_JUDGED_BY, BJ_BY_EXACT_CARDS,
                   (Choice){.options = {"Exact cards", "Basic strategy", "The count"}});
    draw_note(column, meaning_of(judging_standard(ctx->shell), &ctx->facts.view->rules), 44);

    column_heading(column, "Mistakes");
    widget_setting(frame, column_row(column, 44), SETTING_MISTAKES, MISTAKES_OFF,
                   (Choice){.options = {"Off", "Tell me after", "Warn me first"}});
    draw_note(column, MISTAKE_MODES[shell_setting(ctx->shell, SETTING_MISTAKES)], 34);
    draw_counting(column);
}

const Panel COACH_PANEL = {.title = "Coach", .parent = &MENU_PANEL, .draw = draw};
