/* What every mode and panel may use, and what outlives them: the clock, the settings, the controls,
 * sound, the worker, and a way to make requests of the app. */
#pragma once

#include "career/date.h"
#include "game/scene/words.h"
#include "game/shell/request.h"
#include "game/shell/settings.h"
#include "game/shell/slots.h"
#include "game/worker/worker.h"

#include <blackjack/table.h>

#include <stage/tween.h>

/* Both values are those of controls: what was dragged, and what it was let go on, or NULL. */
typedef void (*DropHandler)(void *context, int32_t value, const int32_t *target);

/* What a control does: it runs the handler or, having none, makes the request. */
typedef struct {
    StageHandler handler;
    void *context;
    int32_t value;
    Request request;
    StageHandler secondary; /* for the right button */
    DropHandler drop;       /* lets it be dragged */
    bool acts_on_leaving;
} Action;

typedef struct {
    const StageHost *host;
    Worker *worker;
    Settings settings;
    Ramps ramps;
    Slots slots;
    RewardSet earned; /* in the career, for use at every table */
    Date fixed_today; /* in place of the clock's, unless it is 0 */
    BjSeed random;    /* for practice; never for a game's cards */

    StageUi ui;
    Action actions[STAGE_MAX_CONTROLS];
    const StageInput *input; /* while a handler runs: what set it off */
    uint64_t explain_tick; /* a disabled control says why once the pointer has stayed until then */

    const Panel *panel; /* the one that is open, or NULL */
    bool is_hidden;     /* the window is minimised */
    uint64_t tick;
    uint64_t revisions;
    bool stale;   /* a saved game has changed since the open panel read it */
    Words notice; /* on the rail, until the next move */
    StageColor notice_color;

    bool (*grant)(void *app, const Request *request);
    void *app;
} Shell;

static inline int32_t shell_setting(const Shell *shell, SettingId id)
{
    return shell->settings.of[id];
}

void shell_set(Shell *shell, SettingId id, int32_t value);

static inline double shell_seconds(const Shell *shell)
{
    return (double)shell->tick / STAGE_TICKS_PER_SECOND;
}

/* By the system's clock and time zone, as they are now. */
Date shell_today(const Shell *shell);

uint64_t shell_tick_after(const Shell *shell, double seconds);

/* A motion that starts now, on the clock of shell_seconds; at the instant speed, already over. */
StageTween shell_tween(const Shell *shell, double seconds);

/* A number never given before, to name a state of affairs. It is not 0. */
static inline uint64_t shell_new_revision(Shell *shell)
{
    return ++shell->revisions;
}

void shell_play_sound(Shell *shell, Sound sound);
void shell_notify(Shell *shell, const char *text, StageColor color);

/* Returns `succeeded`, having shown the failure if not. */
bool shell_check(Shell *shell, bool succeeded, const Failure *failure);

/* Returns whether it was done. A mode that this closes stays in memory until its caller returns. */
bool shell_request(Shell *shell, Request request);

/* Declares a control for this picture. Its own handlers and value are not used. */
StageControlState shell_add_control(Shell *shell, StagePicture *picture, StageControl control,
                                    Action action);

/* Returns whether a control took it. */
bool shell_take_input(Shell *shell, const StageInput *input);
