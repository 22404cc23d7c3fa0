/* What a panel is. One opens at a time, in a drawer beside the table, and play goes on meanwhile.
 * It is given the facts, keeps its own state, and makes a request of what the player chose. */
#pragma once

#include "game/scene/words.h"
#include "game/screen/widgets.h"

#include <blackjack/table.h>

/* All that a panel knows of the game. What it points to is good for one call. */
typedef struct {
    const BjView *view;   /* as it will be once the cards have landed */
    bool is_behind;       /* they have not, so nothing of the view may be given away */
    const BjTable *table; /* to ask whether a command would be taken */
    const char *table_name;
    bool is_saved;
    bool is_free_play; /* the table is the player's to choose */
    Save *save;        /* its history and statistics; NULL if it keeps none */
    Save *home;        /* the player's own tables and progress in the drills */

    const BjView *charted; /* has the hand that the chart may mark; or NULL */
    uint64_t charted_revision;
    const char *why_no_chart; /* or NULL, if it may be read */
    int64_t replayed_round;   /* or 0 */
    const Failure *trouble;   /* with the saved game */
} Facts;

/* An open panel, and the context of its handlers. */
typedef struct {
    Shell *shell;
    Facts facts;
    void *state;
    const Request *request; /* that is opening it, during `open` */
} PanelContext;

/* What is left of the drawer, from the top down. */
typedef struct {
    Frame *frame;
    PanelContext *ctx;
    StageRect room;
} Column;

/* Any function but `draw` may be left out. */
struct Panel {
    const char *title;
    const Panel *parent; /* where Back leads; left out: it has no Back */
    size_t state_size;   /* it starts as zeros, and lasts as long as the window */
    bool stays_open;
    bool leaves_keys_to_table; /* the arrows and Enter go on betting and dealing */
    void (*open)(PanelContext *ctx);
    void (*refresh)(
        PanelContext *ctx); /* reads the saved game: on opening, and when it has changed */
    void (*scroll)(PanelContext *ctx, int32_t rows);
    void (*draw)(Column *column);
    bool (*lets_go)(PanelContext *ctx, const Request *request); /* false: it stays, to ask first */
    void (*release)(void *state);                               /* frees what the state owns */
};

extern const Panel APPEARANCE_PANEL;
extern const Panel BUY_IN_PANEL;
extern const Panel CHART_PANEL;
extern const Panel COACH_PANEL;
extern const Panel COUNT_DRILLS_PANEL;
extern const Panel COUNTING_PANEL;
extern const Panel DRILLS_PANEL;
extern const Panel EDITOR_PANEL; /* opens on the request's `rules`, and `text` for their name */
extern const Panel HELP_PANEL;
extern const Panel HISTORY_PANEL;
extern const Panel INDICES_PANEL;
extern const Panel MENU_PANEL;
extern const Panel NEW_GAME_PANEL;
extern const Panel STATISTICS_PANEL;
extern const Panel SYSTEM_PANEL;
extern const Panel TABLES_PANEL;
extern const Panel TROUBLE_PANEL;

/* buy_in.c: what the Buy in panel offers first. */
Words buy_in_usual(const BjRules *rules);
