#include "scenes.h"

#include "game/play/betting.h"

#include <stdio.h>
#include <stdlib.h>

#define FULL_TABLE                                                                                 \
    "atlantic",                                                                                    \
    {                                                                                              \
        "spots=3", "neighbours=4", "side_bets=yes"                                                 \
    }
#define THREE_BETS "25 pairs=5 21+3=5 / 36 pairs=5 / 18 21+3=5"

static const BenchStep LOBBY_WALK[] = {
    {.key = 'l'},
    {"Free play", .only_points = true},
    {"Learn", .only_points = true},
    {"Daily shoe", .only_points = true},
    {.control = "Career"},
    {.key = 'l'},
    {.control = "Daily shoe"},
    {.key = 'l'},
    {.control = "Free play"},
    {0},
};

static const BenchStep PLANNER_WALK[] = {
    {.control = "Menu"},         {.control = "Open Counting"},
    {.control = "Open Planner"}, {.control = "Spread down"},
    {.control = "Raise 2"},      {.control = "Bankroll up"},
    {.control = "Best ramp"},    {0},
};

const BenchScene BENCH_SCENES[BENCH_SCENE_COUNT] = {
    /* Two splits, doubles, a peek and a blackjack. */
    {"one-seat", "casino", .stack = "8 6 8 K 3 2 Q J K A Q 7 K 9 K Q K 5 6 J 4 9 2", "18", 12},
    {"seven-seats", FULL_TABLE, .bets = THREE_BETS, 5},
    /* Suited trips split into two wins, a blackjack, a won double, a straight flush and a
       blackjack. */
    {"big-wins",
     "casino",
     {"side_bets=yes"},
     "9H 9H 9H 8 K Q  A 9 K 8  6 6 5 T K Q  KS JS QS 7  A 5 J 9",
     "25 pairs=25 21+3=25",
     .rounds = 5},
    {"lobby", "casino", .rounds = 3, .walk = LOBBY_WALK},
    {"planner", "vegas", .rounds = 1, .walk = PLANNER_WALK},
    {"drag", FULL_TABLE, .bets = THREE_BETS, 1, true},
};

static size_t length_of(const BenchStep *walk)
{
    size_t length = 0;
    while (walk[length].control || walk[length].key)
        length++;
    return length;
}

/* Each step is two inputs, as a click is. */
static StageInput input_for(const App *app, BenchStep step, bool is_first)
{
    StageInput input = {.kind = STAGE_INPUT_MOVE};
    if (step.key && is_first)
        input = (StageInput){.kind = STAGE_INPUT_KEY, .key = step.key};
    else if (step.control && !step.only_points)
        input.kind = is_first ? STAGE_INPUT_PRESS : STAGE_INPUT_RELEASE;
    const StageControl *control = step.control ? stage_ui_find(&app->shell.ui, step.control) : NULL;
    if (step.control && !control) {
        fprintf(stderr, "The walk found no \"%s\".\n", step.control);
        exit(EXIT_FAILURE);
    }
    if (control)
        input.at = stage_centre(control->area);
    return input;
}

static StageKey move_for(const BjView *view)
{
    if (view->phase == BJ_PHASE_INSURANCE)
        return 'y';
    const int points = view->hands[view->active].total.points;
    const bool doubles = bj_moves_have(view->legal, BJ_DOUBLE) && points / 2 == 5;
    const bool splits = bj_moves_have(view->legal, BJ_SPLIT) && points != 20;
    return splits ? 'p' : doubles ? 'd' : points < 16 ? 'h' : 's';
}

bool bench_next_input(const BenchScene *scene, App *app, BenchProgress *progress, StageInput *input)
{
    const size_t step = (size_t)progress->steps++;
    if (scene->walk) {
        const size_t lap = length_of(scene->walk);
        if (step / 2 >= lap * (size_t)scene->rounds)
            return false;
        *input = input_for(app, scene->walk[step / 2 % lap], step % 2 == 0);
        return true;
    }
    BjBets bets;
    if (step == 0 && bj_bets_parse(scene->bets, &bets, NULL))
        betting_change(app_live(app), &bets);
    const BjView view = session_view(app_session(app));
    const bool deals = view.phase == BJ_PHASE_BETTING;
    *input =
        (StageInput){.kind = STAGE_INPUT_KEY, .key = deals ? STAGE_KEY_ENTER : move_for(&view)};
    return !deals || progress->rounds++ < scene->rounds;
}
