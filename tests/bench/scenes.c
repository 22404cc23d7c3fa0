#include "scenes.h"

#include "base/count_of.h"
#include "game/play/betting.h"

#include <stdio.h>
#include <stdlib.h>

#define FULL_TABLE                                                                                 \
    "atlantic",                                                                                    \
    {                                                                                              \
        "spots=3", "neighbours=4", "side_bets=yes"                                                 \
    }
#define THREE_BETS "25 pairs=5 21+3=5 / 36 pairs=5 / 18 21+3=5"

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
    {"lobby", "casino", .rounds = 3},
    {"drag", FULL_TABLE, .bets = THREE_BETS, 1, true},
};

/* A control is pointed at; a key is pressed. */
static const struct {
    const char *control;
    StageInputKind kind;
    StageKey key;
} LOBBY_WALK[] = {
    {.kind = STAGE_INPUT_KEY, .key = 'l'},      {"Free play", .kind = STAGE_INPUT_MOVE},
    {"Learn", .kind = STAGE_INPUT_MOVE},        {"Daily shoe", .kind = STAGE_INPUT_MOVE},
    {"Career", .kind = STAGE_INPUT_MOVE},       {"Career", .kind = STAGE_INPUT_PRESS},
    {"Career", .kind = STAGE_INPUT_RELEASE},    {.kind = STAGE_INPUT_KEY, .key = 'l'},
    {"Daily shoe", .kind = STAGE_INPUT_PRESS},  {"Daily shoe", .kind = STAGE_INPUT_RELEASE},
    {.kind = STAGE_INPUT_KEY, .key = 'l'},      {"Free play", .kind = STAGE_INPUT_PRESS},
    {"Free play", .kind = STAGE_INPUT_RELEASE},
};

static StageInput walk(const App *app, size_t step)
{
    StageInput input = {.kind = LOBBY_WALK[step].kind, .key = LOBBY_WALK[step].key};
    const char *name = LOBBY_WALK[step].control;
    const StageControl *control = name ? stage_ui_find(&app->shell.ui, name) : NULL;
    if (name && !control) {
        fprintf(stderr, "The walk through the lobby found no \"%s\".\n", name);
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
    if (!scene->bets) {
        if (step / COUNT_OF(LOBBY_WALK) == (size_t)scene->rounds)
            return false;
        *input = walk(app, step % COUNT_OF(LOBBY_WALK));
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
