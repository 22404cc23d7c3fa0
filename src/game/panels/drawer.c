/* The drawer: which panel it holds, its sliding, and its header. */
#include "game/panels/panel.h"

#include "store/settings.h"

static const double SLIDE_SECONDS = 0.28;
static const float MARGIN = 28;
static const float HEADER_HEIGHT = 70;

static const Panel *const PANELS[PANEL_COUNT] = {
    [PANEL_MENU] = &MENU_PANEL,
    [PANEL_BUY_IN] = &BUY_IN_PANEL,
    [PANEL_HELP] = &HELP_PANEL,
    [PANEL_TABLES] = &TABLES_PANEL,
    [PANEL_EDITOR] = &EDITOR_PANEL,
    [PANEL_HISTORY] = &HISTORY_PANEL,
    [PANEL_STATISTICS] = &STATISTICS_PANEL,
    [PANEL_COACH] = &COACH_PANEL,
    [PANEL_CHART] = &CHART_PANEL,
    [PANEL_DRILLS] = &DRILLS_PANEL,
    [PANEL_APPEARANCE] = &APPEARANCE_PANEL,
    [PANEL_NEW_GAME] = &NEW_GAME_PANEL,
    [PANEL_TROUBLE] = &TROUBLE_PANEL,
};

const char *panel_title(PanelId panel)
{
    return PANELS[panel]->title;
}

bool panels_are_sliding(const Game *game)
{
    return !stage_tween_is_over(game->panels.slide, game_seconds(game));
}

float panels_openness(const Game *game, float between)
{
    const Panels *panels = &game->panels;
    const double now = game_seconds(game) + (double)between / STAGE_TICKS_PER_SECOND;
    const float progress = stage_tween_progress(panels->slide, now);
    if (progress >= 1)
        return panels->open;
    return stage_mix(panels->slide_from, panels->open, stage_ease_in_out(progress));
}

static void slide(Game *game, bool open)
{
    Panels *panels = &game->panels;
    stage_ui_reset_focus(&game->ui);
    if (panels->open == open)
        return;
    panels->slide_from = panels_openness(game, 0);
    panels->slide = game_tween(game, SLIDE_SECONDS);
    panels->open = open;
}

void panels_open(void *context, int32_t panel)
{
    Game *game = context;
    game->panels.shown = (PanelId)panel;
    slide(game, true);
    if (PANELS[panel]->open)
        PANELS[panel]->open(game);
    game->panels.stale = true;
}

void panels_close(void *context, int32_t unused)
{
    (void)unused;
    slide(context, false);
}

void panels_toggle(void *context, int32_t panel)
{
    const Panels *panels = &((Game *)context)->panels;
    const bool showing = panels->open && panels->shown == (PanelId)panel;
    (showing ? panels_close : panels_open)(context, panel);
}

void panels_refresh(Game *game)
{
    Panels *panels = &game->panels;
    if (panels->open && panels->stale && PANELS[panels->shown]->refresh)
        PANELS[panels->shown]->refresh(game);
    panels->stale = false;
}

void panels_read_progress(Game *game)
{
    Failure failure;
    game_check(game, drills_read(game_save(game), &game->panels.progress, &failure), &failure);
}

void panels_scroll(void *context, int32_t rows)
{
    Game *game = context;
    const Panel *panel = PANELS[game->panels.shown];
    if (game->panels.open && panel->scroll)
        panel->scroll(game, rows);
}

bool panels_have_keys(const Game *game)
{
    return game->panels.open && !PANELS[game->panels.shown]->leaves_keys_to_table;
}

void panels_free(Panels *panels)
{
    stage_field_free(&panels->buy_in.amount);
    stage_field_free(&panels->editor.name);
    for (int32_t i = 0; i < LENGTH(panels->editor.limits); i++)
        stage_field_free(&panels->editor.limits[i]);
    statistics_free(&panels->statistics.figures);
}

static void draw_header(Frame *frame, StageRect area, PanelId id)
{
    const Panel *panel = PANELS[id];
    const bool closable = id != PANEL_TROUBLE;
    const bool has_parent = closable && id != PANEL_MENU && id != PANEL_BUY_IN;
    const float middle = area.y + HEADER_HEIGHT / 2;
    if (has_parent)
        widget_button(frame, (StageRect){area.x + 14, middle - 22, 44, 44},
                      (Button){"Back", .icon = "left", .style = BUTTON_BARE, .handler = panels_open,
                               .value = (int32_t)panel->parent});
    stage_text(frame->picture, panel->title,
               (StagePoint){area.x + (has_parent ? 64 : MARGIN), middle},
               serif_text(36, COLOR_GOLD_LIGHT));
    if (closable)
        widget_button(frame, (StageRect){area.x + area.w - 60, middle - 22, 44, 44},
                      (Button){"Close", .icon = "close", .style = BUTTON_BARE,
                               .handler = panels_close, .key = STAGE_KEY_ESCAPE,
                               .is_default = !panel->leaves_keys_to_table});
}

void drawer_draw(Frame *frame)
{
    if (frame->drawer <= 0 && !frame->game->panels.open)
        return;
    StagePicture *picture = frame->picture;
    const StageRect area = {frame->table_width, 0, DRAWER_WIDTH, frame->height - BAR_HEIGHT};
    const StageColor edge = 0xFF5B4F2DU;
    stage_fill(picture, (StageRect){area.x, 0, area.w + 2, area.h}, COLOR_PANEL);
    stage_fill(picture, (StageRect){area.x, 0, 1.5F, area.h}, edge);
    stage_fill(picture, (StageRect){area.x, area.h - 1.5F, area.w + 2, 1.5F}, edge);

    StageUi *ui = &frame->game->ui;
    const size_t table_controls = ui->count;
    const PanelId id = frame->game->panels.shown;
    draw_header(frame, area, id);
    PANELS[id]->draw(&(Column){
        frame, {area.x + MARGIN, HEADER_HEIGHT, area.w - 2 * MARGIN, area.h - HEADER_HEIGHT - 20}});
    if (!frame->game->panels.open) /* on its way out, it is only a picture */
        ui->count = table_controls;
}
