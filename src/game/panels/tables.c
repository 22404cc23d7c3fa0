/* The picker: the built-in tables and the player's own, and how they differ. */
#include "game/panels/column.h"
#include "game/worker/sums.h"
#include "store/own_tables.h"

#include <string.h>

enum { ROWS = 4, NOBODY = -1 };

typedef struct {
    OwnTables own;
    int32_t first;  /* the top row, counting the built-in tables */
    int32_t doomed; /* the row whose Delete has been pressed once, or NOBODY */
} TablesPanel;

static int32_t table_count(const TablesPanel *panel)
{
    return BJ_BUILTIN_TABLES + (int32_t)panel->own.count;
}

static BjNamedRules table_at(const TablesPanel *panel, int32_t index)
{
    if (index < BJ_BUILTIN_TABLES)
        return *bj_builtin_table((size_t)index);
    const NamedTable *own = &panel->own.tables[index - BJ_BUILTIN_TABLES];
    return (BjNamedRules){own->name.text, own->rules};
}

static void scroll(Sheet *sheet, int32_t rows)
{
    TablesPanel *panel = sheet->state;
    const int32_t last = table_count(panel) > ROWS ? table_count(panel) - ROWS : 0;
    panel->first = (int32_t)stage_clamp((float)(panel->first + rows), 0, (float)last);
    panel->doomed = NOBODY;
}

static bool is_seated_at(const Sheet *sheet, BjNamedRules table)
{
    return strcmp(table.name, sheet->facts.table_name) == 0 &&
           bj_rules_equal(&table.rules, &sheet->facts.view->rules);
}

static void refresh(Sheet *sheet)
{
    Failure failure;
    shell_check(sheet->shell,
                own_tables_list(sheet->facts.home, &((TablesPanel *)sheet->state)->own, &failure),
                &failure);
    scroll(sheet, 0);
}

static void open(Sheet *sheet)
{
    refresh(sheet);
    TablesPanel *panel = sheet->state;
    for (int32_t i = 0; i < table_count(panel); i++)
        if (is_seated_at(sheet, table_at(panel, i)))
            scroll(sheet, i - (ROWS - 1) - panel->first);
}

static void sit_at(void *context, int32_t index)
{
    Sheet *sheet = context;
    const BjNamedRules table = table_at(sheet->state, index);
    if (shell_request(sheet->shell,
                      (Request){REQUEST_SIT_AT, .text = table.name, .rules = &table.rules}))
        shell_play_sound(sheet->shell, SOUND_SWEEP);
}

static void edit(void *context, int32_t index)
{
    Sheet *sheet = context;
    const TablesPanel *panel = sheet->state;
    const Words new_name = words("My table %zu", panel->own.count + 1);
    const BjNamedRules table = index == NOBODY
                                   ? (BjNamedRules){new_name.text, sheet->facts.view->rules}
                                   : table_at(panel, index);
    shell_request(sheet->shell, (Request){REQUEST_OPEN_PANEL, .panel = &EDITOR_PANEL,
                                          .text = table.name, .rules = &table.rules});
}

static void delete_table(void *context, int32_t index)
{
    Sheet *sheet = context;
    TablesPanel *panel = sheet->state;
    Failure failure;
    if (panel->doomed != index) {
        panel->doomed = index;
        return;
    }
    shell_check(sheet->shell,
                own_tables_delete(sheet->facts.home, table_at(panel, index).name, &failure),
                &failure);
    refresh(sheet);
}

/* The first table by its main rules, and every other by how it differs from the first. */
static Words summary_of(const BjRules *rules)
{
    static const BjRule MAIN_RULES[] = {BJ_RULE_DECKS, BJ_RULE_PENETRATION, BJ_RULE_DOUBLE,
                                        BJ_RULE_MAX_HANDS, BJ_RULE_INSURANCE};
    const BjRules *usual = &bj_builtin_table(0)->rules;
    Words summary = {{0}};
    if (bj_rules_equal(rules, usual)) {
        for (int32_t i = 0; i < LENGTH(MAIN_RULES); i++)
            words_join(&summary, ". ", words_of_rule(rules, MAIN_RULES[i]).text);
        return words("%s.", summary.text);
    }
    for (BjRule rule = 0; rule < BJ_RULE_COUNT; rule++) {
        const Words sentence = words_of_rule(rules, rule);
        if (rule != BJ_RULE_MAX_BET && strcmp(sentence.text, words_of_rule(usual, rule).text) != 0)
            words_join(&summary, ". ", sentence.text);
    }
    return words("%s. Otherwise as Casino.", summary.text);
}

static void draw_own_buttons(Frame *frame, const TablesPanel *panel, StageRect row, int32_t index)
{
    const bool doomed = panel->doomed == index;
    const StageRect area = {row.x + row.w - 90, row.y + 44, 80, 32};
    widget_button(frame, area,
                  (Button){stage_name("Edit %d", index).text, "Edit", .text_size = 16,
                           .handler = edit, .value = index});
    widget_button(frame, (StageRect){area.x, area.y + 37, area.w, area.h},
                  (Button){stage_name("%s %d", doomed ? "Confirm" : "Delete", index).text,
                           doomed ? "Sure?" : "Delete",
                           .style = doomed ? BUTTON_PRIMARY : BUTTON_PLAIN, .text_size = 16,
                           .handler = delete_table, .value = index, .is_default = doomed});
}

static void draw_table(Frame *frame, const Sheet *sheet, StageRect row, int32_t index)
{
    const BjNamedRules table = table_at(sheet->state, index);
    const bool seated = is_seated_at(sheet, table);
    const bool in_round = sheet->facts.view->phase != BJ_PHASE_BETTING || sheet->facts.is_behind;
    const bool own = index >= BJ_BUILTIN_TABLES;
    widget_tile(
        frame, row,
        (Button){own ? stage_name("Table %d", index).text : table.name,
                 .style = seated ? BUTTON_CHOSEN : BUTTON_PLAIN, .handler = sit_at, .value = index,
                 .why_not = in_round && !seated ? "Tables change only between rounds." : NULL});

    StagePicture *picture = frame->picture;
    stage_text(picture, words_of_table(table.name).text, (StagePoint){row.x + 18, row.y + 25},
               within(290, bold_text(22, seated ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    const double *edge = sums_edge(sheet->shell->worker, &table.rules);
    if (edge)
        stage_text(picture, words_of_edge(*edge).text, (StagePoint){row.x + row.w - 16, row.y + 25},
                   flush_right(bold_text(17, COLOR_GOLD)));
    StageTextStyle style = within(row.w - (own ? 116.0F : 36.0F), body_text(17, COLOR_DIM));
    style.most_lines = 3;
    stage_paragraph(picture, summary_of(&table.rules).text, (StagePoint){row.x + 18, row.y + 43},
                    style);
    if (own)
        draw_own_buttons(frame, sheet->state, row, index);
}

static void draw(Column *column)
{
    const TablesPanel *panel = column->sheet->state;
    const int32_t count = table_count(panel);
    const int32_t end = panel->first + ROWS < count ? panel->first + ROWS : count;
    for (int32_t i = panel->first; i < end; i++)
        draw_table(column->frame, column->sheet, column_row(column, 122), i);
    const StageRect last_row = column_last_row(column, 50);
    if (count > ROWS)
        column_pager(column, words("%d to %d of %d", panel->first + 1, end, count).text, ROWS,
                     panel->first > 0, end < count);
    widget_button(column->frame, last_row,
                  (Button){"Make your own", "Make your own", .icon = "plus", .handler = edit,
                           .value = NOBODY});
}

const Panel TABLES_PANEL = {.title = "Tables",
                            .parent = &MENU_PANEL,
                            .state_size = sizeof(TablesPanel),
                            .open = open,
                            .refresh = refresh,
                            .scroll = scroll,
                            .draw = draw};
