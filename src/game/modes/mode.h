/* What a mode is: a way to play that owns its state, behind a few functions. A game has a session,
 * and only one is on. An aside, such as a drill, stands in front of the game until it is left.
 * No mode knows another: it asks the app for one by its ModeId. */
#pragma once

#include "game/play/state.h"
#include "game/screen/message.h"

/* What these point to outlives the mode, but for the request. */
typedef struct {
    Shell *shell;
    const SessionSetup *setup; /* that the program was started with */
    Session *home;             /* free play's; its save has all that belongs to no one game */
    const BjRules *rules;      /* of the game that was on; good for this call */
    const Request *request;
} ModeStart;

/* What the app is to show for a mode. It is handed over with the player's own look, and zeros. */
typedef struct {
    Tabletop *top;   /* NULL: the mode paints the whole window itself */
    LiveTable *live; /* for a game: what the panels and --trace are about */
    Look look;
    float headroom; /* units along the top for the table to leave free, for goals or a lesson */
    bool is_moving; /* otherwise than on the table; so there are frames to draw */

    const BjView *charted; /* has the hand that the chart may mark */
    uint64_t charted_revision;
    const char *why_no_chart; /* for a game in which it may not be read just now */
    int64_t replayed_round;
} Showing;

/* The state is `size` bytes, and starts as zeros. It is the context of the mode's handlers. Only
 * `open`, `describe` and `draw` are needed. */
typedef struct {
    const char *name;
    bool is_overlay;
    size_t size;

    /* On failure it says why with shell_check, and is closed; the mode that was on stays on. */
    bool (*open)(void *state, const ModeStart *start);
    void (*close)(void *state);

    /* A panel's request, or input that no control took. Each returns whether it was dealt with. */
    bool (*act)(void *state, const Request *request);
    bool (*take_input)(void *state, const StageInput *input);

    /* After each tick or input that finds the table on show calm, even behind an aside. Whatever
     * may touch the disk belongs here, so that no animation stutters. */
    void (*update)(void *state);

    void (*describe)(void *state, Showing *showing);
    void (*draw)(void *state, Frame *frame); /* over the table and under the drawer */
    void (*speak)(void *state, Message *message);
} Mode;

/* The `describe` of a mode whose state begins with a LiveTable. */
static inline void live_describe(void *table, Showing *showing)
{
    LiveTable *live = table;
    showing->top = &live->top;
    showing->live = live;
    showing->charted = live_has_landed(live) ? live_view(live) : NULL;
    showing->charted_revision = live->revision;
}

/* free.c: free play: any table, and as many chips as the player likes. */
extern const Mode FREE_MODE;

/* career.c: the career: rooms, each with its goals, played from a bankroll of its own. */
extern const Mode CAREER_MODE;

/* daily.c: the daily shoe. With the request's `number` set, it goes on with the try that was last
 * played, of whatever date, if that is unfinished. */
extern const Mode DAILY_MODE;

/* lesson.c: the first lesson, for someone who has never played. Only its step is saved: the table
 * follows from that. */
extern const Mode LESSON_MODE;

/* planner.c: the planner: a ramp, a spread and a bankroll, and what they would earn at this table.
 */
extern const Mode PLANNER_MODE;

/* count_drill.c: drills in counting. The request's `number` is the CountDrillKind, and the state is
 * a Practice. */
extern const Mode COUNT_DRILL_MODE;
