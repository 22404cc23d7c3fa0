#include "game/panels/column.h"
#include "game/screen/placed.h"

typedef enum { NEEDS_NOTHING, NEEDS_FREE_PLAY, NEEDS_HISTORY, NEEDS_CHART } Need;

static const char *lack_of(Need need, const Facts *facts)
{
    if (need == NEEDS_FREE_PLAY && !facts->is_free_play)
        return "That is for free play.";
    if (need == NEEDS_CHART)
        return facts->why_no_chart;
    return need == NEEDS_HISTORY && !facts->save ? "These rounds are not kept." : NULL;
}

static void draw_links(Column *column)
{
    static const struct {
        const char *name;
        const Panel *panel;
        const char *icon;
        Need need;
    } LINKS[] = {
        {"Open Tables", &TABLES_PANEL, "table", NEEDS_FREE_PLAY},
        {"Open Appearance", &APPEARANCE_PANEL, "sparkle", NEEDS_NOTHING},
        {"Open History", &HISTORY_PANEL, "history", NEEDS_HISTORY},
        {"Open Statistics", &STATISTICS_PANEL, "statistics", NEEDS_HISTORY},
        {"Open Coach", &COACH_PANEL, "hint", NEEDS_NOTHING},
        {"Open Strategy chart", &CHART_PANEL, "chart", NEEDS_CHART},
        {"Open Drills", &DRILLS_PANEL, "check", NEEDS_NOTHING},
        {"Open Counting", &COUNTING_PANEL, "plus", NEEDS_NOTHING},
        {"Open Help", &HELP_PANEL, "help", NEEDS_NOTHING},
    };
    StageRect row = {0};
    bool has_focus = false;
    for (int32_t i = 0; i < LENGTH(LINKS); i++) {
        if (i % 2 == 0)
            row = column_row(column, 54);
        const char *lack = lack_of(LINKS[i].need, &column->ctx->facts);
        const bool is_alone = i % 2 == 0 && i + 1 == LENGTH(LINKS);
        widget_button(column->frame, is_alone ? row : part_of(row, i % 2, 2),
                      (Button){LINKS[i].name, LINKS[i].panel->title, .icon = LINKS[i].icon,
                               .request = request_for_panel(LINKS[i].panel), .why_not = lack,
                               .is_default = !has_focus && !lack});
        has_focus |= !lack;
    }
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    column_skip(column, 6);
    draw_links(column);
    column_skip(column, 18);
    widget_setting(frame, column_labelled(column, "Speed", 44, 400), SETTING_SPEED, SPEED_SLOW,
                   (Choice){.options = {"Slow", "Normal", "Fast", "Instant"}});
    widget_setting(frame, column_labelled(column, "Volume", 44, 400), SETTING_VOLUME, 1,
                   (Choice){.options = {"Faint", "Low", "Medium", "Full"}});
    column_skip(column, 4);
    widget_switch(frame, column_row(column, 44), "Mute", SETTING_MUTED);
    widget_switch(frame, column_row(column, 44), "Full screen", SETTING_FULLSCREEN);

    const StageRect row = column_last_row(column, 52);
    widget_button(frame, part_of(row, 0, 3),
                  (Button){"Demo", "Demo", .icon = "play", .request.kind = REQUEST_DEMO});
    widget_button(frame, part_of(row, 1, 3),
                  (Button){"New game", "New game", .request = request_for_panel(&NEW_GAME_PANEL),
                           .why_not = lack_of(NEEDS_FREE_PLAY, &column->ctx->facts)});
    widget_button(frame, part_of(row, 2, 3),
                  (Button){"Quit", "Quit", .request.kind = REQUEST_QUIT});
}

const Panel MENU_PANEL = {.title = "Menu", .draw = draw};
