#include "game/modes/mode.h"

#include "game/modes/count_drill/practice.h"

#include <stdlib.h>

static bool open(void *state, const ModeStart *start)
{
    static const Exercise *const EXERCISES[COUNT_DRILLS] = {
        [COUNT_DRILL_DECK] = &DECK_EXERCISE,
        [COUNT_DRILL_TRAY] = &TRAY_EXERCISE,
        [COUNT_DRILL_TRUE_COUNT] = &TRUE_COUNT_EXERCISE,
        [COUNT_DRILL_INDICES] = &INDEX_CARDS_EXERCISE,
        [COUNT_DRILL_TABLE] = &FULL_TABLE_EXERCISE};
    Practice *practice = state;
    const CountDrillKind kind = (CountDrillKind)start->request->number;
    *practice = (Practice){start->shell,
                           session_save(start->home),
                           *start->rules,
                           counter_system(start->shell),
                           kind,
                           EXERCISES[kind],
                           .own = stage_allocate(EXERCISES[kind]->size)};
    shell_request(start->shell, (Request){.kind = REQUEST_CLOSE_PANEL});
    return true;
}

static void close(void *state)
{
    Practice *practice = state;
    if (practice->exercise->close)
        practice->exercise->close(practice);
    free(practice->own);
}

static bool take_input(void *state, const StageInput *input)
{
    Practice *practice = state;
    return practice->step == STEP_ASKING && answer_take_input(&practice->answer, input);
}

/* The player cannot count cards while a panel is open or the window is minimised. */
static bool is_watched(const Practice *practice)
{
    return !practice->shell->is_hidden && !practice->shell->panel;
}

static void update(void *state)
{
    Practice *practice = state;
    if (practice->step == STEP_READY) { /* both depend on options that can change until the start */
        practice->system = counter_system(practice->shell);
        practice->best = practice_best(practice);
    } else if (practice->step == STEP_SHOWING && practice->exercise->advance) {
        if (practice->is_paused && is_watched(practice))
            practice->exercise->resume(practice);
        practice->is_paused = !is_watched(practice);
        if (!practice->is_paused)
            practice->exercise->advance(practice);
    }
}

static void show(void *state, Showing *showing)
{
    const Practice *practice = state;
    showing->top = practice->top;
    showing->is_moving = is_watched(practice) && (practice->is_moving || practice->is_paused);
}

static void describe(void *state, Frame *frame)
{
    pages_describe(state, frame);
}

static void speak(void *state, Message *message)
{
    const Practice *practice = state;
    if (practice->top)
        pages_speak(practice, message);
}

const Mode COUNT_DRILL_MODE = {.name = "count_drill",
                               .is_overlay = true,
                               .size = sizeof(Practice),
                               .open = open,
                               .close = close,
                               .take_input = take_input,
                               .update = update,
                               .show = show,
                               .describe = describe,
                               .speak = speak};
