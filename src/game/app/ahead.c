/* The picture that a control would bring is found by pressing it in a rehearsal, and then putting
 * everything back. Meanwhile no save is written, no job is started and nothing is heard. */
#include "game/app/parts.h"

#include "game/screen/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { STATES = 4, SESSIONS = SLOT_COUNT + 2 };

/* What there is to put back. */
typedef struct {
    App app;
    struct {
        void *place, *copy;
        size_t size;
    } states[STATES];
    Session *sessions[SESSIONS]; /* some are NULL, and some the same */
    StageHost quiet_host;
} Rehearsal;

static bool is_listed(StageHandler handler, const Rehearsable list)
{
    for (size_t i = 0; i < MOST_REHEARSABLE; i++)
        if (list[i] == handler)
            return true;
    return false;
}

static bool can_rehearse(const App *app, const Action *action)
{
    const RequestKind kind = action->request.kind;
    const Panel *panel = drawer_panel(&app->drawer);
    if (!action->handler)
        return kind == REQUEST_OPEN_PANEL || kind == REQUEST_TOGGLE_PANEL ||
               kind == REQUEST_CLOSE_PANEL || kind == REQUEST_OPEN_MODE || kind == REQUEST_LEAVE;
    return kind == REQUEST_OPEN_MODE || action->handler == change_setting ||
           is_listed(action->handler, app_front(app)->mode->rehearsable) ||
           (panel && is_listed(action->handler, panel->rehearsable));
}

static void play_no_sound(void *context, StageSound sound)
{
    (void)context, (void)sound;
}

static void keep_placement(void *context, bool fullscreen)
{
    (void)context, (void)fullscreen;
}

static void keep_state(Rehearsal *rehearsal, size_t index, void *state, size_t size)
{
    if (!state || size == 0)
        return;
    rehearsal->states[index].place = state;
    rehearsal->states[index].copy = memcpy(stage_allocate(size), state, size);
    rehearsal->states[index].size = size;
}

/* Even if it fails, it must be ended. */
static bool begin(Rehearsal *rehearsal, App *app)
{
    Shell *shell = &app->shell;
    memcpy(&rehearsal->app, app, sizeof *app);
    keep_state(rehearsal, 0, app->game->state, app->game->mode->size);
    if (app->overlay)
        keep_state(rehearsal, 1, app->overlay->state, app->overlay->mode->size);
    if (app->drawer.shown)
        keep_state(rehearsal, 2, app->drawer.ctx.state, app->drawer.shown->state_size);
    keep_state(rehearsal, 3, app_showing(app).top, sizeof(Tabletop)); /* it may lie elsewhere */
    app->drawer.kept = NULL; /* a panel that opens gets a state of its own */
    app->left = NULL;

    rehearsal->quiet_host = *shell->host;
    rehearsal->quiet_host.sound = play_no_sound;
    rehearsal->quiet_host.set_fullscreen = keep_placement;
    rehearsal->quiet_host.reader = NULL;
    shell->host = &rehearsal->quiet_host;
    worker_hold(shell->worker, true);

    shell->slots.is_rehearsal = true;
    memcpy(rehearsal->sessions, shell->slots.open, SLOT_COUNT * sizeof(Session *));
    rehearsal->sessions[SLOT_COUNT] = app->home;
    rehearsal->sessions[SLOT_COUNT + 1] = app_session(app);
    for (size_t i = 0; i < SESSIONS; i++)
        if (rehearsal->sessions[i] && !session_begin_rehearsal(rehearsal->sessions[i]))
            return false;
    return true;
}

static bool is_new(const Rehearsal *rehearsal, const OpenMode *open)
{
    return open && open != rehearsal->app.game && open != rehearsal->app.overlay;
}

static void free_if_new(const Rehearsal *rehearsal, OpenMode *open)
{
    if (is_new(rehearsal, open))
        modes_free(open);
}

static void end(const Rehearsal *rehearsal, App *app)
{
    for (OpenMode *open = app->left, *next = NULL; open; open = next) {
        next = open->next;
        free_if_new(rehearsal, open);
    }
    free_if_new(rehearsal, app->overlay);
    free_if_new(rehearsal, app->game);
    drawer_free(&app->drawer);
    for (SaveSlot slot = 0; slot < (SaveSlot)SLOT_COUNT; slot++)
        if (!rehearsal->sessions[slot])
            slots_close(&app->shell.slots, slot);
    for (size_t i = 0; i < SESSIONS; i++)
        if (rehearsal->sessions[i])
            session_end_rehearsal(rehearsal->sessions[i]);
    worker_hold(app->shell.worker, false);

    for (size_t i = 0; i < STATES; i++) {
        if (rehearsal->states[i].copy)
            memcpy(rehearsal->states[i].place, rehearsal->states[i].copy,
                   rehearsal->states[i].size);
        free(rehearsal->states[i].copy);
    }
    memcpy(app, &rehearsal->app, sizeof *app);
}

static void update_front(const App *app)
{
    const OpenMode *front = app_front(app);
    if (front->mode->update)
        front->mode->update(front->state);
}

static void press(App *app, Action action)
{
    modes_update_drawer(app);
    if (!action.handler) {
        shell_request(&app->shell, action.request);
    } else if (action.request.kind != REQUEST_OPEN_MODE) {
        action.handler(action.context, action.value);
    } else if (shell_request(&app->shell, action.request)) {
        update_front(app);
        action.handler(app_front(app)->state, action.value);
    }
}

/* Only what the rehearsal opened is updated, since the rest may free memory that it owns. */
static void draw_outcome(const Rehearsal *rehearsal, App *app, StagePicture *picture)
{
    if (is_new(rehearsal, app_front(app)))
        update_front(app);
    app_settle(app);
    modes_update_drawer(app);
    if (app->drawer.kept)
        drawer_refresh(&app->drawer);
    picture_draw(app, picture, 0);
}

void ahead_note_input(App *app, const StageInput *input)
{
    const StageInputKind kind = input->kind;
    if (kind == STAGE_INPUT_MOVE || kind == STAGE_INPUT_PRESS)
        app->is_steered_by_keys = false;
    else if (kind != STAGE_INPUT_WAKE)
        app->rehearsed = (StageName){{0}};
    app->is_steered_by_keys |= kind == STAGE_INPUT_KEY;
}

void ahead_draw(void *context, StagePicture *picture)
{
    App *app = context;
    const StageUi *ui = &app->shell.ui;
    const StageControl *control =
        app->is_steered_by_keys ? stage_ui_focused(ui) : stage_ui_pointed_at(ui);
    if (!control || control->disabled || app_is_in_trouble(app) ||
        strcmp(control->name.text, app->rehearsed.text) == 0 ||
        !can_rehearse(app, &app->shell.actions[control->value]))
        return;
    app->rehearsed = control->name;
    Rehearsal *rehearsal = stage_allocate(sizeof *rehearsal);
    if (begin(rehearsal, app)) {
        press(app, app->shell.actions[control->value]);
        draw_outcome(rehearsal, app, picture);
    }
    end(rehearsal, app);
    free(rehearsal);
}
