/* Panels, which open one at a time in a drawer beside the table. Play goes on meanwhile. */
#pragma once

#include "game/screen/widgets.h"

/* What is left of the drawer, from the top down. */
typedef struct {
    Frame *frame;
    StageRect room;
} Column;

typedef struct {
    const char *title;
    PanelId parent;            /* where Back leads */
    bool leaves_keys_to_table; /* the arrows and Enter go on betting and dealing */
    void (*open)(Game *game);
    void (*refresh)(Game *game); /* reads the saved game: on opening, and when it has changed */
    void (*scroll)(Game *game, int32_t rows);
    void (*draw)(Column *column);
} Panel;

extern const Panel MENU_PANEL, BUY_IN_PANEL, HELP_PANEL, TABLES_PANEL, EDITOR_PANEL, HISTORY_PANEL,
    STATISTICS_PANEL, COACH_PANEL, CHART_PANEL, DRILLS_PANEL, APPEARANCE_PANEL, NEW_GAME_PANEL,
    TROUBLE_PANEL;

/* Handlers for controls; the context is the game. */
void panels_open(void *context, int32_t panel);
void panels_toggle(void *context, int32_t panel);
void panels_close(void *context, int32_t unused);

const char *panel_title(PanelId panel);
bool panels_are_sliding(const Game *game);
float panels_openness(const Game *game, float between);
bool panels_have_keys(const Game *game);
void panels_scroll(void *context, int32_t rows);
void panels_refresh(Game *game);
void panels_free(Panels *panels);

/* The refresh of the panels that show progress in the drills. */
void panels_read_progress(Game *game);

/* Opens the editor on these rules. */
void editor_open(Game *game, const char *name, const BjRules *rules);

/* Takes a row from the top, or from the bottom, with a gap after it. */
StageRect column_row(Column *column, float height);
StageRect column_last_row(Column *column, float height);
void column_skip(Column *column, float height);
void column_heading(Column *column, const char *text);
void column_text(Column *column, const char *text, StageColor color);

/* Writes the label, and returns the right part of its row for a control. */
StageRect column_labelled(Column *column, const char *label, float height, float control_width);

/* A label with a figure at the right. */
void column_figure(Column *column, const char *label, const char *figure, StageColor color);

/* Buttons that scroll by a page, around a caption, in the last row. */
void column_pager(Column *column, const char *caption, int32_t page, bool has_before,
                  bool has_after);
