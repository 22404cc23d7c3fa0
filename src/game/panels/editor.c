/* Every rule of a table, to be saved under a name of the player's own. */
#include "game/panels/column.h"
#include "game/panels/rule_rows.h"
#include "game/screen/placed.h"
#include "game/screen/widgets.h"
#include "game/wording/rule_wording.h"
#include "game/worker/jobs.h"
#include "store/own_tables.h"

#include <string.h>

enum { NAME_BYTES = 400, RULES_ON_FIRST_PAGE = 12 };
static const float CONTROL_WIDTH = 330;

typedef enum { PAGE_MAIN, PAGE_MORE } Tab;

typedef struct {
    RuleRows rows;
    StageField name;
    Tab page;
    bool is_draft; /* its contents have been neither saved nor discarded */
    BjRules opened_rules;
    Words opened_name;
    Words fault; /* what is wrong with the name, as of `fault_edits` edits */
    uint32_t fault_edits;
    bool fault_is_warning; /* it only warns that another table would be replaced */
    Request held;          /* put off until the player saves or discards the changes */
} Editor;

static void release(void *state)
{
    Editor *editor = state;
    stage_field_free(&editor->name);
    rule_rows_free(&editor->rows);
}

static bool has_changes(const Editor *editor)
{
    BjRules rules;
    return editor->is_draft &&
           (!rule_rows_read(&editor->rows, &rules, NULL) ||
            !bj_rules_equal(&rules, &editor->opened_rules) ||
            strcmp(stage_field_text(&editor->name), editor->opened_name.text) != 0);
}

static void open(PanelContext *ctx)
{
    Editor *editor = ctx->state;
    editor->held.kind = REQUEST_NONE;
    if (has_changes(editor)) { /* the recovery panel interrupted the editing */
        shell_notify(ctx->shell, "Here are the changes that you had not saved.", COLOR_TEXT);
        return;
    }
    editor->is_draft = true;
    editor->page = PAGE_MAIN;
    editor->opened_rules = *ctx->request->rules;
    editor->opened_name = words("%s", ctx->request->text);
    editor->fault.text[0] = '\0';
    rule_rows_set(&editor->rows, &editor->opened_rules);
    editor->name.limit = NAME_BYTES;
    stage_field_set(&editor->name, editor->opened_name.text);
    editor->name.selected = true;
}

/* With unsaved changes, holds the request and asks what to do. A second request cancels the
 * question, except that a second quit goes through. */
static bool may_close(PanelContext *ctx, const Request *request)
{
    Editor *editor = ctx->state;
    const bool quits = request->kind == REQUEST_QUIT;
    if (!has_changes(editor) || (quits && editor->held.kind == REQUEST_QUIT))
        return true;
    const bool was_asking = editor->held.kind != REQUEST_NONE && !quits;
    editor->held = (Request){was_asking ? REQUEST_NONE : request->kind, .panel = request->panel,
                             .state = request->state};
    stage_ui_reset_focus(&ctx->shell->ui);
    return false;
}

static void answer(void *context, int32_t discards)
{
    PanelContext *ctx = context;
    Editor *editor = ctx->state;
    const Request held = editor->held;
    editor->held.kind = REQUEST_NONE;
    editor->is_draft = !discards;
    if (discards)
        shell_request(ctx->shell, held);
}

static bool has_fault(const Editor *editor)
{
    return editor->fault.text[0] && editor->fault_edits == editor->name.edits;
}

static bool find_fault(Editor *editor, Words fault, bool is_warning)
{
    editor->fault = fault;
    editor->fault_edits = editor->name.edits;
    editor->fault_is_warning = is_warning;
    return false;
}

static bool store_table(PanelContext *ctx, const BjRules *rules, TableName *name)
{
    Editor *editor = ctx->state;
    Failure failure;
    if (!own_table_name(stage_field_text(&editor->name), name, &failure))
        return find_fault(editor, words("%s", failure.text), false);
    const bool replaces_another = strcmp(name->text, editor->opened_name.text) != 0 &&
                                  own_tables_has(ctx->facts.home, name->text);
    if (replaces_another && !(has_fault(editor) && editor->fault_is_warning))
        return find_fault(editor, words("You have a table of that name. Save again to replace it."),
                          true);
    return own_tables_put(ctx->facts.home, name->text, rules, &failure) ||
           find_fault(editor, words("%s", failure.text), false);
}

static void save(void *context, int32_t unused)
{
    (void)unused;
    PanelContext *ctx = context;
    Editor *editor = ctx->state;
    const Request held = editor->held;
    BjRules rules;
    TableName name;
    editor->held.kind = REQUEST_NONE;
    if (!rule_rows_read(&editor->rows, &rules, NULL) || !store_table(ctx, &rules, &name))
        return;
    editor->is_draft = false;
    if (ctx->facts.view->phase != BJ_PHASE_BETTING)
        shell_notify(ctx->shell, "Saved. You can move to it once this round is over.", COLOR_TEXT);
    else
        shell_request(ctx->shell, (Request){REQUEST_SIT_AT, .text = name.text, .rules = &rules});
    shell_request(ctx->shell, held.kind != REQUEST_NONE ? held : request_for_panel(&TABLES_PANEL));
}

static void turn_to(void *context, int32_t page)
{
    Editor *editor = ((PanelContext *)context)->state;
    editor->page = (Tab)page;
}

static void draw_note(Column *column, const char *note, float height, StageColor color)
{
    const StageRect row = column_row(column, height);
    stage_paragraph(column->frame->picture, note, (StagePoint){row.x, row.y},
                    within(row.w, body_text(16, color)));
}

static void draw_rule(Column *column, Editor *editor, BjRule rule, float height)
{
    const StageRect area = column_labelled(column, label_of_rule(rule), height, CONTROL_WIDTH);
    rule_rows_draw(&editor->rows, column->frame, area, rule, save);
    column_skip(column, -4);
}

/* The note explains the rule last changed or, if there is none, "OBO". BJ_DEALER_PLAIN is always
 * explained, because it is easily mistaken for the European game. */
static void draw_main_page(Column *column, Editor *editor)
{
    const RuleRows *rows = &editor->rows;
    for (BjRule rule = 0; rule < (BjRule)RULES_ON_FIRST_PAGE; rule++)
        draw_rule(column, editor, rule, 32);
    column_skip(column, 2);
    const bool is_plain = rows->rules.dealer_blackjack == BJ_DEALER_PLAIN;
    const BjRule explained = is_plain ? BJ_RULE_DEALER_BLACKJACK : rows->last_changed;
    if (is_plain || (rows->has_changed && explained < (BjRule)RULES_ON_FIRST_PAGE))
        draw_note(column, words("%s.", words_of_choice(&rows->rules, explained).text).text, 0,
                  is_plain ? COLOR_GOLD : COLOR_DIM);
    else
        draw_note(column,
                  "OBO is original bets only: there is no hole card, but a dealer's blackjack "
                  "spares your doubles and splits.",
                  0, COLOR_DIM);
}

static void draw_other_page(Column *column, Editor *editor)
{
    const float pitch = column->room.h / (BJ_RULE_KINDS - RULES_ON_FIRST_PAGE);
    for (BjRule rule = (BjRule)RULES_ON_FIRST_PAGE; rule < (BjRule)BJ_RULE_KINDS; rule++) {
        draw_rule(column, editor, rule, 36);
        draw_note(column, words("%s.", words_of_choice(&editor->rows.rules, rule).text).text,
                  pitch - 48, COLOR_DIM);
    }
}

static void draw_question(Frame *frame, StageRect row)
{
    frame->why = words("You have changed this table. Save it?");
    widget_button(frame, part_of(row, 0, 3),
                  (Button){"Discard", "Discard", .handler = answer, .value = true});
    widget_button(frame, part_of(row, 1, 3),
                  (Button){"Keep editing", "Keep editing", .handler = answer, .is_default = true});
}

static void draw_last_row(Frame *frame, const Editor *editor, StageRect row)
{
    BjRules rules;
    BjMessage why = {0};
    const bool possible = rule_rows_read(&editor->rows, &rules, &why);
    const Words refusal = words_of_refusal(&why);
    const double *edge = possible ? job_edge(frame->shell->worker, &rules) : NULL;
    const StagePoint left = {row.x, stage_centre(row).y};
    if (editor->held.kind != REQUEST_NONE)
        draw_question(frame, row);
    else if (!possible)
        stage_text(frame->picture, "Not possible", left, bold_text(20, COLOR_BAD));
    else if (edge)
        stage_text(frame->picture, words_of_edge(*edge).text, left, bold_text(22, COLOR_GOLD));
    widget_button(frame, part_of(row, 2, 3),
                  (Button){"Save", "Save", .style = BUTTON_PRIMARY, .handler = save,
                           .why_not = possible ? NULL : refusal.text});
    if (editor->held.kind != REQUEST_NONE)
        return;
    if (!possible)
        frame->why = refusal;
    else if (editor->name.overflowed)
        frame->why = words("That is too long for a name.");
    else if (has_fault(editor))
        frame->why = editor->fault;
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    Editor *editor = column->ctx->state;
    const StageRect last_row = column_last_row(column, 46);
    widget_field(
        frame, column_labelled(column, "Name", 40, 420), &editor->name,
        (Button){"Name", .handler = save, .is_default = editor->held.kind == REQUEST_NONE});
    widget_choice(frame, column_row(column, 38),
                  &(Choice){"Rules",
                            {"Main", "More"},
                            (int32_t)editor->page,
                            turn_to,
                            .labels = {"Main rules", "Seats and extras"}});
    if (editor->page == PAGE_MAIN)
        draw_main_page(column, editor);
    else
        draw_other_page(column, editor);
    draw_last_row(frame, editor, last_row);
}

const Panel EDITOR_PANEL = {.title = "Your own table",
                            .parent = &TABLES_PANEL,
                            .state_size = sizeof(Editor),
                            .open = open,
                            .may_close = may_close,
                            .release = release,
                            .draw = draw};
