/* The chooser: the standard tables and the player's own, each with its rules, limits and edge. */
#include "game/panels/column.h"
#include "game/screen/placed.h"
#include "game/wording/rule_wording.h"
#include "game/worker/jobs.h"
#include "store/own_tables.h"

#include <stdio.h>
#include <string.h>

/* Control names number the player's own tables from 3, and scripts rely on that. */
enum { ROWS = 8, NOBODY = -1, FIRST_OWN_NUMBER = 3 };
static const float ROW_GAP = 4;

typedef enum { TABLE_STANDARD, TABLE_OWN, TABLE_UNSAVED } TableKind;

typedef struct {
    OwnTables own;
    NamedTable unsaved; /* the last table played that is in no list, e.g. from --rule */
    int32_t first;      /* the top row */
    int32_t deleting;   /* the row whose Delete has been pressed once, or NOBODY */
} TablesPanel;

static int32_t listed_count(const TablesPanel *panel)
{
    return BJ_STANDARD_TABLES + (int32_t)panel->own.count;
}

static int32_t row_count(const TablesPanel *panel)
{
    return listed_count(panel) + (panel->unsaved.name.text[0] != '\0');
}

static TableKind kind_at(const TablesPanel *panel, int32_t row)
{
    return row < BJ_STANDARD_TABLES    ? TABLE_STANDARD
           : row < listed_count(panel) ? TABLE_OWN
                                       : TABLE_UNSAVED;
}

static BjNamedRules table_at(const TablesPanel *panel, int32_t row)
{
    const TableKind kind = kind_at(panel, row);
    if (kind == TABLE_STANDARD)
        return *bj_standard_table((size_t)row);
    const NamedTable *table =
        kind == TABLE_OWN ? &panel->own.tables[row - BJ_STANDARD_TABLES] : &panel->unsaved;
    return (BjNamedRules){table->name.text, table->rules};
}

static StageName own_control(const char *verb, int32_t row)
{
    return stage_name("%s %d", verb, row - BJ_STANDARD_TABLES + FIRST_OWN_NUMBER);
}

static void scroll(PanelContext *ctx, int32_t rows)
{
    TablesPanel *panel = ctx->state;
    const int32_t last = row_count(panel) > ROWS ? row_count(panel) - ROWS : 0;
    panel->first = (int32_t)stage_clamp((float)(panel->first + rows), 0, (float)last);
    panel->deleting = NOBODY;
}

static int32_t seated_row(const PanelContext *ctx)
{
    for (int32_t row = 0; row < row_count(ctx->state); row++) {
        const BjNamedRules table = table_at(ctx->state, row);
        if (strcmp(table.name, ctx->facts.table_name) == 0 &&
            bj_rules_equal(&table.rules, &ctx->facts.view->rules))
            return row;
    }
    return NOBODY;
}

static void refresh(PanelContext *ctx)
{
    TablesPanel *panel = ctx->state;
    Failure failure;
    shell_check(ctx->shell, own_tables_list(ctx->facts.home, &panel->own, &failure), &failure);
    for (size_t i = 0; i < panel->own.count; i++)
        if (bj_rules_equal(&panel->own.tables[i].rules, &panel->unsaved.rules))
            panel->unsaved = (NamedTable){0};
    if (seated_row(ctx) == NOBODY) {
        snprintf(panel->unsaved.name.text, sizeof panel->unsaved.name.text, "%s",
                 ctx->facts.table_name);
        panel->unsaved.rules = ctx->facts.view->rules;
    }
    scroll(ctx, 0);
}

static void open(PanelContext *ctx)
{
    refresh(ctx);
    scroll(ctx, seated_row(ctx) - (ROWS - 1) - ((TablesPanel *)ctx->state)->first);
}

static void sit_at(void *context, int32_t row)
{
    PanelContext *ctx = context;
    const BjNamedRules table = table_at(ctx->state, row);
    if (shell_request(ctx->shell,
                      (Request){REQUEST_SIT_AT, .text = table.name, .rules = &table.rules}))
        shell_play_sound(ctx->shell, SOUND_SWEEP);
}

static Words unused_name(const PanelContext *ctx)
{
    size_t number = ((const TablesPanel *)ctx->state)->own.count + 1;
    while (own_tables_has(ctx->facts.home, words("My table %zu", number).text))
        number++;
    return words("My table %zu", number);
}

static void edit(void *context, int32_t row)
{
    PanelContext *ctx = context;
    const Words new_name = unused_name(ctx);
    BjNamedRules table = {new_name.text, ctx->facts.view->rules};
    if (row != NOBODY)
        table = table_at(ctx->state, row);
    if (kind_at(ctx->state, row) != TABLE_OWN)
        table.name = new_name.text;
    shell_request(ctx->shell, (Request){REQUEST_OPEN_PANEL, .panel = &EDITOR_PANEL,
                                        .text = table.name, .rules = &table.rules});
}

static void delete_table(void *context, int32_t row)
{
    PanelContext *ctx = context;
    TablesPanel *panel = ctx->state;
    Failure failure;
    if (panel->deleting != row) {
        panel->deleting = row;
        return;
    }
    shell_check(ctx->shell, own_tables_delete(ctx->facts.home, table_at(panel, row).name, &failure),
                &failure);
    refresh(ctx);
}

/* Draws a row's buttons, and returns the width that they take from the text of the rules. */
static float draw_buttons(Frame *frame, const TablesPanel *panel, StageRect tile, int32_t row)
{
    const TableKind kind = kind_at(panel, row);
    const bool deleting = panel->deleting == row;
    const StageRect area = {tile.x + tile.w - 146, tile.y + tile.h - 37, 138, 30};
    if (kind == TABLE_STANDARD)
        return 0;
    if (kind == TABLE_UNSAVED) {
        widget_button(
            frame, part_of(area, 1, 2),
            (Button){"Keep unsaved", "Keep", .text_size = 16, .handler = edit, .value = row});
        return area.w / 2;
    }
    widget_button(frame, part_of(area, 0, 2),
                  (Button){own_control("Edit", row).text, "Edit", .text_size = 16, .handler = edit,
                           .value = row});
    widget_button(frame, part_of(area, 1, 2),
                  (Button){own_control(deleting ? "Confirm" : "Delete", row).text,
                           deleting ? "Sure?" : "Delete",
                           .style = deleting ? BUTTON_PRIMARY : BUTTON_PLAIN, .text_size = 16,
                           .handler = delete_table, .value = row, .is_default = deleting});
    return area.w;
}

static void draw_title(Frame *frame, StageRect line, BjNamedRules table, bool seated)
{
    StagePicture *picture = frame->picture;
    const float edge_width = 150;
    const double *edge = job_edge(frame->shell->worker, &table.rules);
    if (edge)
        stage_text(picture, words_of_edge(*edge).text, (StagePoint){line.x + line.w, line.y},
                   flush_right(bold_text(16, COLOR_GOLD)));
    const Words limits = words_of_limits(&table.rules);
    const StageTextStyle limits_style = body_text(16, COLOR_TEXT);
    const float room = line.w - edge_width - stage_text_width(picture, limits.text, limits_style);
    const float used =
        stage_text(picture, words_of_table(table.name).text, (StagePoint){line.x, line.y},
                   within(room - 16, bold_text(20, seated ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    stage_text(picture, limits.text, (StagePoint){line.x + used + 12, line.y + 1}, limits_style);
}

static void draw_table(Frame *frame, const PanelContext *ctx, StageRect tile, int32_t row)
{
    const BjNamedRules table = table_at(ctx->state, row);
    const TableKind kind = kind_at(ctx->state, row);
    const bool seated = row == seated_row(ctx);
    const bool in_round = ctx->facts.view->phase != BJ_PHASE_BETTING || ctx->facts.is_behind;
    const StageName name =
        kind == TABLE_OWN ? own_control("Table", row)
                          : stage_name("%s", kind == TABLE_STANDARD ? table.name : "Unsaved table");
    const StageControlState state = widget_tile(
        frame, tile,
        (Button){name.text, .style = seated ? BUTTON_CHOSEN : BUTTON_PLAIN, .handler = sit_at,
                 .value = row,
                 .why_not = in_round && !seated ? "Tables change only between rounds." : NULL});
    draw_title(frame, (StageRect){tile.x + 14, tile.y + tile.h / 2 - 19, tile.w - 28, 0}, table,
               seated);

    const Words rules = words_of_rules(&table.rules);
    const float taken = draw_buttons(frame, ctx->state, tile, row);
    StageTextStyle style = within(tile.w - 28 - taken, body_text(15, COLOR_DIM));
    const float height = stage_paragraph_size(frame->picture, rules.text, style).y;
    const float line = stage_paragraph_size(frame->picture, "A", style).y;
    if (height > 2.5F * line && (state.hovered || state.focused) && !frame->why.text[0])
        frame->why = words("%s.", rules.text);
    style.most_lines = 2;
    const float top = tile.y + tile.h / 2 + (height > 1.5F * line ? -7.0F : 0);
    stage_paragraph(frame->picture, rules.text, (StagePoint){tile.x + 14, top}, style);
}

static void draw_last_row(Frame *frame, const TablesPanel *panel, StageRect row)
{
    const float arrow = row_count(panel) > ROWS ? 72.0F : 0;
    widget_button(frame, (StageRect){row.x + arrow, row.y, row.w - 2 * arrow, row.h},
                  (Button){"Make your own", "Make your own", .icon = "plus", .handler = edit,
                           .value = NOBODY});
    if (arrow > 0)
        column_page_buttons(frame, row, ROWS, panel->first > 0,
                            panel->first + ROWS < row_count(panel));
}

static void draw(Column *column)
{
    const TablesPanel *panel = column->ctx->state;
    const int32_t shown = row_count(panel) < ROWS ? row_count(panel) : ROWS;
    const StageRect last_row = column_last_row(column, 46);
    const StageRect room = column->room;
    const float pitch = (room.h + ROW_GAP) / (float)shown;
    for (int32_t i = 0; i < shown; i++)
        draw_table(column->frame, column->ctx,
                   (StageRect){room.x, room.y + pitch * (float)i, room.w, pitch - ROW_GAP},
                   panel->first + i);
    draw_last_row(column->frame, panel, last_row);
}

const Panel TABLES_PANEL = {.title = "Tables",
                            .parent = &MENU_PANEL,
                            .state_size = sizeof(TablesPanel),
                            .open = open,
                            .refresh = refresh,
                            .rehearsable = {sit_at},
                            .scroll = scroll,
                            .draw = draw};
