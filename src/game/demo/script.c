#include "game/demo/script.h"

enum {
    HIGHLIGHTS = SIGHT_BIT(SIGHT_PUSH) | SIGHT_BIT(SIGHT_BLACKJACK) | SIGHT_BIT(SIGHT_DOUBLE) |
                 SIGHT_BIT(SIGHT_SPLIT) | SIGHT_BIT(SIGHT_INSURANCE),
    STEPS_HOME = 6
};

const Step SCRIPT[] = {
    {STEP_WAIT, .linger = 3.5, .title = "Blackjack",
     .text = "The game plays itself through its real controls, as the coach advises."},
    {STEP_BUY_IN, .linger = 3, .title = "Place a bet",
     .text = "Click chips into the circle, and then deal."},
    {STEP_PLAY, .count = 5},
    {STEP_PLAY, .count = 7, .until = HIGHLIGHTS},

    {.kind = STEP_DEAL},
    {STEP_PRESS, .control = "Hint", .linger = 5, .title = "The coach",
     .text = "A hint gives the value of every move, and a reason."},
    {STEP_OPEN, .panel = &CHART_PANEL, .linger = 3.5, .title = "The strategy chart",
     .text = "Worked out for this table's rules, with your hand marked."},
    {STEP_PRESS, .control = "Chart Soft", .linger = 1.2},
    {STEP_PRESS, .control = "Chart Pairs", .linger = 1.2},
    {STEP_PLAY, .count = 1},

    {STEP_OPEN, .panel = &HISTORY_PANEL, .linger = 2.5, .title = "History",
     .text = "Every round is kept. Click one to watch it again."},
    {STEP_REPLAY, .linger = 1.2},
    {STEP_PRESS, .control = "Leave"},
    {STEP_OPEN, .panel = &STATISTICS_PANEL, .linger = 4, .title = "Statistics",
     .text = "Your chips, round by round, and how the hands came out."},
    {STEP_PRESS, .control = "Show Luck or skill?", .linger = 5, .title = "Luck or skill?",
     .text = "Your result, split into the house edge, mistakes and luck."},

    {STEP_OPEN, .panel = &DRILLS_PANEL, .linger = 2, .title = "Drills",
     .text = "Learn basic strategy, one hand at a time."},
    {STEP_PRESS, .control = "Soft totals"},
    {STEP_ANSWER, .count = 2},
    {STEP_PRESS, .control = "Leave"},

    {STEP_OPEN, .panel = &COACH_PANEL, .abroad = true, .linger = 1.2, .title = "Counting cards",
     .text = "The coach keeps the Hi-Lo count with you."},
    {STEP_SWITCH_ON, .setting = SETTING_SHOW_RUNNING, .abroad = true},
    {STEP_SWITCH_ON, .setting = SETTING_SHOW_TRUE, .abroad = true},
    {STEP_SWITCH_ON, .setting = SETTING_SHOW_EDGE, .abroad = true},
    {STEP_OPEN, .panel = &TABLES_PANEL, .abroad = true, .linger = 2.5, .title = "Tables",
     .text = "Three to choose from, or make your own, each with its exact edge."},
    {STEP_PRESS, .control = "shoe", .abroad = true},
    {STEP_LEAVE, .abroad = true, .linger = 3, .title = "The shoe table",
     .text = "Dealt down to a cut card, so the count matters."},
    {STEP_PLAY, .count = 2, .abroad = true},

    {STEP_OPEN, .panel = &APPEARANCE_PANEL, .linger = 1, .title = "Appearance",
     .text = "Choose the felt and the backs of the cards."},
    {STEP_CHOOSE, .setting = SETTING_FELT, .count = 1, .linger = 0.5},
    {STEP_CHOOSE, .setting = SETTING_BACK, .count = 3, .linger = 1},
    {STEP_OPEN, .panel = &TABLES_PANEL, .abroad = true},
    {STEP_PRESS, .control = "classic", .abroad = true},
    {STEP_LEAVE, .abroad = true, .linger = 3, .title = "The classic table",
     .text = "Just hit or stand: no double, split or insurance."},
    {STEP_PLAY, .count = 3},
    {STEP_WAIT, .linger = 4, .title = "Your turn",
     .text = "Take a seat at the table. The chips are free."},

    /* STEPS_HOME */
    {STEP_OPEN, .panel = &APPEARANCE_PANEL},
    {STEP_CHOOSE, .setting = SETTING_FELT},
    {STEP_CHOOSE, .setting = SETTING_BACK},
    {STEP_OPEN, .panel = &TABLES_PANEL, .abroad = true},
    {STEP_PRESS, .control = "casino", .abroad = true},
    {.kind = STEP_LEAVE},
};

const int32_t SCRIPT_LENGTH = LENGTH(SCRIPT);
const int32_t SCRIPT_FINALE = LENGTH(SCRIPT) - STEPS_HOME;
