/* What the panels remember between frames. */
#pragma once

#include "game/wording.h"
#include "store/history.h"
#include "store/statistics.h"

#include <blackjack/drill.h>

#include <stage/field.h>
#include <stage/tween.h>

typedef enum {
    PANEL_MENU,
    PANEL_BUY_IN,
    PANEL_HELP,
    PANEL_TABLES,
    PANEL_EDITOR,
    PANEL_HISTORY,
    PANEL_STATISTICS,
    PANEL_COACH,
    PANEL_CHART,
    PANEL_DRILLS,
    PANEL_APPEARANCE,
    PANEL_NEW_GAME,
    PANEL_TROUBLE,
    PANEL_COUNT
} PanelId;

enum { HISTORY_ROWS = 6 };

typedef struct {
    StageField amount;
    Words fault;
    uint32_t fault_edits;    /* the fault stands until the text is edited */
    uint64_t offered_moment; /* when it last opened by itself */
} BuyInPanel;

typedef struct {
    OwnTables own;
    int32_t first;  /* the top row, counting the built-in tables */
    int32_t doomed; /* the row whose Delete has been pressed once, or -1 */
} TablesPanel;

typedef struct {
    BjRules rules;
    StageField name;
    StageField limits[2]; /* min_bet and max_bet, as typed */
    Words meaning;        /* of the rule last changed */
    Words fault;
    uint32_t fault_edits;
} EditorPanel;

typedef struct {
    int64_t total;
    int64_t skipped; /* newer rounds above the top row */
    int32_t count;
    PastRound rounds[HISTORY_ROWS];
    BjView endings[HISTORY_ROWS];
} HistoryPanel;

typedef struct {
    Scope scope;
    bool shows_luck;
    Statistics figures;
} StatisticsPanel;

typedef struct {
    BjChartSection section;
    uint64_t followed_moment; /* when it last turned to the hand in play */
} ChartPanel;

typedef struct {
    PanelId shown; /* still, while the drawer closes */
    bool open;
    bool stale; /* the saved game has changed since the panel read it */
    float slide_from;
    StageTween slide;

    BuyInPanel buy_in;
    int32_t help_page;
    TablesPanel tables;
    EditorPanel editor;
    HistoryPanel history;
    StatisticsPanel statistics;
    ChartPanel chart;
    BjDrillProgress progress;
} Panels;
