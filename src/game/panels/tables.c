/* The picker: the built-in tables and the player's own, and how they differ. */
#include "game/panels/panel.h"

#include <string.h>

enum { ROWS = 4, NOBODY = -1 };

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

static void scroll(Game *game, int32_t rows)
{
    TablesPanel *panel = &game->panels.tables;
    const int32_t last = table_count(panel) > ROWS ? table_count(panel) - ROWS : 0;
    panel->first = (int32_t)stage_clamp((float)(panel->first + rows), 0, (float)last);
    panel->doomed = NOBODY;
}

static bool is_seated_at(const Game *game, BjNamedRules table)
{
    return strcmp(table.name, session_table_name(game->session)) == 0 &&
           bj_rules_equal(&table.rules, &game->live.view.rules);
}

static void refresh(Game *game)
{
    Failure failure;
    game_check(game, own_tables_list(game_save(game), &game->panels.tables.own, &failure),
               &failure);
    scroll(game, 0);
}

static void open(Game *game)
{
    refresh(game);
    TablesPanel *panel = &game->panels.tables;
    for (int32_t i = 0; i < table_count(panel); i++)
        if (is_seated_at(game, table_at(panel, i)))
            scroll(game, i - (ROWS - 1) - panel->first);
}

static void sit_at(void *context, int32_t index)
{
    Game *game = context;
    const BjNamedRules table = table_at(&game->panels.tables, index);
    Failure failure;
    if (game_check(game, session_set_table(game->session, table.name, &table.rules, &failure),
                   &failure)) {
        game_resync(game);
        game_play_sound(game, SOUND_SWEEP);
    }
}

static void edit(void *context, int32_t index)
{
    Game *game = context;
    if (index == NOBODY) {
        editor_open(game, words("My table %zu", game->panels.tables.own.count + 1).text,
                    &game->live.view.rules);
        return;
    }
    const BjNamedRules table = table_at(&game->panels.tables, index);
    editor_open(game, table.name, &table.rules);
}

static void delete_table(void *context, int32_t index)
{
    Game *game = context;
    TablesPanel *panel = &game->panels.tables;
    Failure failure;
    if (panel->doomed != index) {
        panel->doomed = index;
        return;
    }
    game_check(game, own_tables_delete(game_save(game), table_at(panel, index).name, &failure),
               &failure);
    refresh(game);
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

static void draw_own_buttons(Frame *frame, StageRect row, int32_t index)
{
    const bool doomed = frame->game->panels.tables.doomed == index;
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

static void draw_table(Frame *frame, StageRect row, int32_t index)
{
    Game *game = frame->game;
    const BjNamedRules table = table_at(&game->panels.tables, index);
    const bool seated = is_seated_at(game, table);
    const bool in_round = game->live.view.phase != BJ_PHASE_BETTING || scene_is_behind(&game->live);
    const bool own = index >= BJ_BUILTIN_TABLES;
    widget_tile(
        frame, row,
        (Button){own ? stage_name("Table %d", index).text : table.name,
                 .style = seated ? BUTTON_CHOSEN : BUTTON_PLAIN, .handler = sit_at, .value = index,
                 .why_not = in_round && !seated ? "Tables change only between rounds." : NULL});

    StagePicture *picture = frame->picture;
    stage_text(picture, words_of_table(table.name).text, (StagePoint){row.x + 18, row.y + 25},
               within(290, bold_text(22, seated ? COLOR_GOLD_LIGHT : COLOR_TEXT)));
    const double *edge = oracle_edge(game->oracle, &table.rules);
    if (edge)
        stage_text(picture, words_of_edge(*edge).text, (StagePoint){row.x + row.w - 16, row.y + 25},
                   flush_right(bold_text(17, COLOR_GOLD)));
    StageTextStyle style = within(row.w - (own ? 116.0F : 36.0F), body_text(17, COLOR_DIM));
    style.most_lines = 3;
    stage_paragraph(picture, summary_of(&table.rules).text, (StagePoint){row.x + 18, row.y + 43},
                    style);
    if (own)
        draw_own_buttons(frame, row, index);
}

static void draw(Column *column)
{
    const TablesPanel *panel = &column->frame->game->panels.tables;
    const int32_t count = table_count(panel);
    const int32_t end = panel->first + ROWS < count ? panel->first + ROWS : count;
    for (int32_t i = panel->first; i < end; i++)
        draw_table(column->frame, column_row(column, 122), i);
    const StageRect last_row = column_last_row(column, 50);
    if (count > ROWS)
        column_pager(column, words("%d to %d of %d", panel->first + 1, end, count).text, ROWS,
                     panel->first > 0, end < count);
    widget_button(
        column->frame, last_row,
        (Button){.label = "Make your own", .icon = "plus", .handler = edit, .value = NOBODY});
}

const Panel TABLES_PANEL = {
    .title = "Tables", .open = open, .refresh = refresh, .scroll = scroll, .draw = draw};
