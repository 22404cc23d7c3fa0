#include "game/demo/tour.h"

#include "game/demo/player.h"
#include "game/modes/drill/drill.h"
#include "game/modes/replay/replay.h"
#include "game/play/coaching.h"

#include <math.h>

/* In seconds. */
static const double GLANCE = 0.25;
static const double THINKING = 0.55;
static const double RESULT = 1.1;
static const double READING = 2.5;

static const Caption SILENCE = {{{0}}, {{0}}};

/* Each step gives intents until its goal is reached, and then this. */
static const Intent DONE = {{{0}}, 0};
static const Intent NOT_YET = {{{0}}, 0.05};

static bool is_done(const Intent *intent)
{
    return !intent->control.text[0] && intent->linger == 0;
}

static Intent press(StageName control)
{
    return control.text[0] ? (Intent){control, GLANCE} : DONE;
}

static Intent press_once(Tour *tour, StageName control)
{
    return tour->count++ == 0 ? press(control) : DONE;
}

/* Something new is given a caption, and time to read it. */
static Intent look_at(Tour *tour, Remark remark, double seconds)
{
    const bool is_new = (remark.about & ~tour->seen) != 0;
    tour->seen |= remark.about;
    tour->caption = is_new ? remark.caption : SILENCE;
    return (Intent){.linger = is_new ? READING : seconds};
}

static Intent decide(Tour *tour, App *app)
{
    const BjView *view = live_view(app_live(app));
    const BjAdvice *advice = coaching_advice(app_live(app));
    if (!advice)
        return NOT_YET;
    if (tour->weighed_moment == app_live(app)->moment)
        return (Intent){player_move(app, bj_advice_move(advice)), 0};
    tour->weighed_moment = app_live(app)->moment;
    return look_at(tour, remark_on_move(view, bj_advice_move(advice)), THINKING);
}

static Intent bet(Tour *tour, const App *app)
{
    const StageName control = player_bet(app, tour->rounds, &tour->bet_clicks);
    if (player_deals(control))
        tour->caption = SILENCE;
    tour->round_moment = app_live(app)->moment;
    return (Intent){control, 0};
}

static bool has_played_enough(const Tour *tour, const App *app, const Step *step)
{
    const Sights missing =
        step->until & sights_possible(&live_view(app_live(app))->rules) & ~tour->seen;
    return step->kind == STEP_PLAY && (tour->count >= step->count || (step->until && !missing));
}

static Intent play(Tour *tour, App *app, const Step *step)
{
    const BjView *view = live_view(app_live(app));
    if (view->phase == BJ_PHASE_BETTING && tour->round_moment &&
        tour->round_moment != app_live(app)->moment) {
        tour->round_moment = 0;
        tour->count++;
        tour->rounds++;
        tour->bet_clicks = 0;
        return look_at(tour, remark_on_result(view), RESULT);
    }
    if (view->phase == BJ_PHASE_BETTING && has_played_enough(tour, app, step))
        return DONE;
    Intent errand = press(player_buy_in(app));
    if (is_done(&errand))
        errand = press(player_leave(app));
    if (!is_done(&errand)) {
        tour->caption = SILENCE;
        return errand;
    }
    if (view->phase == BJ_PHASE_BETTING)
        return bet(tour, app);
    tour->round_moment = app_live(app)->moment;
    return step->kind == STEP_DEAL && view->phase == BJ_PHASE_PLAYING ? DONE : decide(tour, app);
}

static Intent replay(Tour *tour, const App *app)
{
    const Replay *shown = app_state_of(app, MODE_REPLAY);
    if (shown)
        return replay_is_over(shown) ? DONE : NOT_YET;
    return press_once(tour, player_liveliest_round(app));
}

static Intent answer(Tour *tour, const App *app, const Step *step)
{
    const Drill *drill = app_state_of(app, MODE_DRILL);
    if (!drill || drill->exhausted || drill->asked >= step->count)
        return DONE;
    if (!drill->table)
        return NOT_YET;
    if (drill->answered)
        return (Intent){player_find(app, "Next"), RESULT};
    tour->caption = SILENCE;
    return (Intent){player_move(app, drill->question.answer), READING + RESULT};
}

static Intent switch_on(Tour *tour, const App *app, SettingId id)
{
    return shell_setting(&app->shell, id) ? DONE
                                          : press_once(tour, player_find(app, setting_key(id)));
}

static Intent choose(Tour *tour, const App *app, const Step *step)
{
    const int32_t place = tour->home.of[step->setting] + step->count;
    const char *choice = step->setting == SETTING_FELT ? look_felt_name(place % LOOK_FREE_FELTS)
                                                       : look_back_name(place % LOOK_FREE_BACKS);
    const StageName control = stage_name("%s %s", setting_key(step->setting), choice);
    return press_once(tour, player_find(app, control.text));
}

/* These steps change the subject, so what was last said no longer holds. */
static Intent move_on(Tour *tour, StageName control)
{
    if (control.text[0])
        tour->caption = SILENCE;
    return press(control);
}

static Intent pursue(Tour *tour, App *app, const Step *step)
{
    switch (step->kind) {
    case STEP_PRESS:
        return press_once(tour, player_find(app, step->control));
    case STEP_OPEN:
        return move_on(tour, player_open(app, step->panel));
    case STEP_LEAVE:
        return move_on(tour, player_leave(app));
    case STEP_BUY_IN:
        return move_on(tour, player_buy_in(app));
    case STEP_PLAY:
    case STEP_DEAL:
        return play(tour, app, step);
    case STEP_REPLAY:
        return replay(tour, app);
    case STEP_ANSWER:
        return answer(tour, app, step);
    case STEP_SWITCH_ON:
        return switch_on(tour, app, step->setting);
    case STEP_CHOOSE:
        return choose(tour, app, step);
    default:
        return DONE;
    }
}

static bool is_left_out(const Tour *tour, const Step *step)
{
    return step->abroad && !tour->may_travel;
}

Intent tour_next(Tour *tour, App *app)
{
    const Step *step = &SCRIPT[tour->step];
    tour->has_finished |= tour->step == SCRIPT_FINALE;
    Intent intent = DONE;
    if (!is_left_out(tour, step)) {
        intent = pursue(tour, app, step);
        if (!is_done(&intent))
            return intent;
        if (step->title)
            tour->caption = (Caption){words("%s", step->title), words("%s", step->text)};
        intent.linger = step->linger;
    }
    tour->count = 0;
    tour->step = (tour->step + 1) % SCRIPT_LENGTH;
    if (tour->step == 0)
        tour->seen = 0;
    return intent;
}

Tour tour_begin(const App *app)
{
    /* Whoever chose a table wants to see it, and only a built-in one can be found again. */
    const bool chosen = app->setup->table || app->setup->assignment_count > 0;
    const bool usual =
        bj_rules_equal(&live_view(app_live(app))->rules, &bj_builtin_table(0)->rules);
    return (Tour){.may_travel = usual && !chosen, .home = app->shell.settings};
}

float tour_progress(const Tour *tour)
{
    static const double ROUND_SECONDS = 12;
    static const double STEP_SECONDS = 1.5;
    double done = 0;
    double whole = 0;
    for (int32_t i = 0; i < SCRIPT_FINALE; i++) {
        const Step *step = &SCRIPT[i];
        if (is_left_out(tour, step))
            continue;
        const double each = step->kind == STEP_PLAY ? ROUND_SECONDS : 0;
        const double seconds = STEP_SECONDS + step->linger + each * step->count;
        whole += seconds;
        done += i < tour->step ? seconds : i == tour->step ? each * tour->count : 0;
    }
    return tour->has_finished ? 1 : fminf((float)(done / whole), 0.99F);
}
