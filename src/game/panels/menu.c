#include "game/panels/panel.h"

static void ask_for_demo(void *context, int32_t unused)
{
    (void)unused;
    ((Game *)context)->wants_demo = true;
}

static void draw_links(Column *column)
{
    static const struct {
        PanelId panel;
        const char *icon;
    } LINKS[][2] = {
        {{PANEL_TABLES, "table"}, {PANEL_APPEARANCE, "sparkle"}},
        {{PANEL_HISTORY, "history"}, {PANEL_STATISTICS, "statistics"}},
        {{PANEL_COACH, "hint"}, {PANEL_CHART, "chart"}},
        {{PANEL_DRILLS, "check"}, {PANEL_HELP, "help"}},
    };
    for (int32_t y = 0; y < LENGTH(LINKS); y++) {
        const StageRect row = column_row(column, 64);
        for (int32_t x = 0; x < 2; x++) {
            const char *title = panel_title(LINKS[y][x].panel);
            widget_button(column->frame, part_of(row, x, 2),
                          (Button){.name = stage_name("Open %s", title).text,
                                   .label = title,
                                   .icon = LINKS[y][x].icon,
                                   .handler = panels_open,
                                   .value = (int32_t)LINKS[y][x].panel,
                                   .is_default = x + y == 0});
        }
    }
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    column_skip(column, 6);
    draw_links(column);
    column_skip(column, 18);
    widget_setting(frame, column_labelled(column, "Speed", 44, 400), SETTING_SPEED, SPEED_SLOW,
                   (Choice){.labels = {"Slow", "Normal", "Fast", "Instant"}});
    widget_setting(frame, column_labelled(column, "Volume", 44, 400), SETTING_VOLUME, 1,
                   (Choice){.labels = {"Faint", "Low", "Medium", "Full"}});
    column_skip(column, 4);
    widget_switch(frame, column_row(column, 44), "Mute", SETTING_MUTED);
    widget_switch(frame, column_row(column, 44), "Full screen", SETTING_FULLSCREEN);

    const StageRect row = column_last_row(column, 52);
    widget_button(frame, part_of(row, 0, 3),
                  (Button){.label = "Demo", .icon = "play", .handler = ask_for_demo});
    widget_button(frame, part_of(row, 1, 3),
                  (Button){.label = "New game", .handler = panels_open, .value = PANEL_NEW_GAME});
    widget_button(frame, part_of(row, 2, 3), (Button){.label = "Quit", .handler = game_quit});
}

const Panel MENU_PANEL = {.title = "Menu", .draw = draw};
