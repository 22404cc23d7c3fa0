#include "game/demo/tour.h"

#include "game/demo/player.h"
#include "game/modes/drill/drill.h"
#include "game/modes/planner/plan.h"
#include "game/modes/replay/replay.h"

#include <math.h>

static Intent press_once(Tour *tour, StageName control)
{
    return tour->presses++ == 0 ? intent_to_press(control) : INTENT_DONE;
}

/* These steps move on to something else, so they clear the caption. */
static Intent move_on(Tour *tour, StageName control)
{
    if (control.text[0])
        tour->caption = NO_CAPTION;
    return intent_to_press(control);
}

static Intent replay(Tour *tour, const App *app)
{
    const Replay *shown = app_state_of(app, MODE_REPLAY);
    if (shown)
        return replay_is_over(shown) ? INTENT_DONE : INTENT_NOT_YET;
    return press_once(tour, player_liveliest_round(app));
}

static Intent answer(Tour *tour, const App *app, const Step *step)
{
    const Drill *drill = app_state_of(app, MODE_DRILL);
    if (!drill || drill->exhausted || drill->asked >= step->count)
        return INTENT_DONE;
    if (!drill->table)
        return INTENT_NOT_YET;
    if (drill->answered)
        return (Intent){player_find(app, "Next"), .linger = TIME_FOR_RESULT};
    tour->caption = NO_CAPTION;
    return (Intent){player_move(app, drill->question.answer).control,
                    .linger = TIME_TO_READ + TIME_FOR_RESULT};
}

static Intent switch_on(Tour *tour, const App *app, SettingId id)
{
    return shell_setting(&app->shell, id) ? INTENT_DONE
                                          : press_once(tour, player_find(app, setting_key(id)));
}

static Intent slow_down(Tour *tour, const App *app)
{
    static const char *const CONTROLS[] = {[SPEED_SLOW] = "speed Slow",
                                           [SPEED_NORMAL] = "speed Normal",
                                           [SPEED_FAST] = "speed Fast",
                                           [SPEED_INSTANT] = "speed Instant"};
    return press_once(tour, player_find(app, CONTROLS[tour->speed]));
}

/* Waits for the whole simulation, since a ramp taken earlier would depend on the machine's
 * speed. */
static Intent await_plan(const App *app)
{
    const Plan *plan = app_state_of(app, MODE_PLANNER);
    return !plan || plan->simulation.has_failed || plan->simulation.progress >= 1 ? INTENT_DONE
                                                                                  : INTENT_NOT_YET;
}

static Intent pursue(Tour *tour, App *app, const Step *step)
{
    switch (step->kind) {
    case STEP_WAIT:
        break;
    case STEP_PRESS:
        return intent_to_press(player_find_next(app, step->controls, &tour->presses));
    case STEP_OPEN:
        return move_on(tour, player_open(app, step->panel));
    case STEP_LEAVE:
        return move_on(tour, player_leave(app));
    case STEP_SIT:
        return move_on(tour, player_sit(app, step->table));
    case STEP_BUY_IN:
        return move_on(tour, player_buy_in(app));
    case STEP_PLAY:
    case STEP_DEAL:
        return rounds_next(&tour->rounds, app, step, &tour->caption);
    case STEP_REPLAY:
        return replay(tour, app);
    case STEP_ANSWER:
        return answer(tour, app, step);
    case STEP_SWITCH_ON:
        return switch_on(tour, app, step->setting);
    case STEP_SLOW_DOWN:
        return slow_down(tour, app);
    case STEP_PLAN:
        return await_plan(app);
    }
    return INTENT_DONE;
}

static bool is_on_route(const Tour *tour, const Step *step)
{
    return step->when != (tour->may_travel ? WHEN_STAYING : WHEN_TRAVELLING);
}

static bool suits_table(const Step *step, const BjRules *rules)
{
    return step->when == WHEN_SEVERAL    ? circles_are_several(rules)
           : step->when == WHEN_COUNTING ? bj_worth_counting(rules, NULL)
                                         : true;
}

Intent tour_next(Tour *tour, App *app)
{
    if (tour->step == SCRIPT_LENGTH)
        *tour = (Tour){.laps = tour->laps + 1, tour->may_travel, tour->speed};
    const Step *step = &SCRIPT[tour->step];
    Intent intent = INTENT_DONE;
    if (is_on_route(tour, step) && suits_table(step, &live_view(app_live(app))->rules)) {
        intent = pursue(tour, app, step);
        intent.is_hurried = step->manner == MANNER_HURRIED;
        if (!intent_is_done(&intent))
            return intent;
        if (step->title)
            tour->caption = (Caption){words("%s", _(step->title)), words("%s", _(step->text))};
        intent.linger = step->linger;
    }
    tour->presses = tour->rounds.presses = tour->rounds.played = 0;
    tour->step++;
    return intent;
}

Tour tour_begin(const App *app, bool may_travel)
{
    return (Tour){.may_travel = may_travel,
                  .speed = (Speed)shell_setting(&app->shell, SETTING_SPEED)};
}

float tour_progress(const Tour *tour)
{
    static const double ROUND_SECONDS = 10;
    static const double STEP_SECONDS = 1.5;
    double done = 0;
    double whole = 0;
    for (int32_t i = 0; i < SCRIPT_LENGTH; i++) {
        const Step *step = &SCRIPT[i];
        if (!is_on_route(tour, step))
            continue;
        const double each = step->manner == MANNER_HURRIED ? 1 : ROUND_SECONDS;
        const double seconds = STEP_SECONDS + step->linger + each * step->count;
        whole += seconds;
        done += i < tour->step ? seconds : i == tour->step ? each * tour->rounds.played : 0;
    }
    return tour->laps > 0 ? 1 : fminf((float)(done / whole), 0.99F);
}
