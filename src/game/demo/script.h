/* The demo's tour, as data. A step names a goal and not the clicks, so it works from any state. */
#pragma once

#include "game/app/app.h"
#include "game/demo/commentary.h"

typedef enum {
    STEP_WAIT,
    STEP_PRESS,     /* `control` */
    STEP_OPEN,      /* `panel` */
    STEP_LEAVE,     /* any panel, replay or drill, for the live table */
    STEP_BUY_IN,    /* unless there are chips enough */
    STEP_PLAY,      /* `count` rounds, or fewer if that shows all of `until` */
    STEP_DEAL,      /* until there is a hand to decide on */
    STEP_REPLAY,    /* the round on the open page of history with the most moves, to its end */
    STEP_ANSWER,    /* `count` questions of the drill */
    STEP_SWITCH_ON, /* `setting` */
    STEP_CHOOSE     /* the felt or back (`setting`) that is `count` along from the player's own */
} StepKind;

typedef struct {
    StepKind kind;
    const Panel *panel;
    SettingId setting;
    int32_t count;
    Sights until;
    bool abroad; /* left out of a tour that must stay at its table */
    const char *control;
    double linger;            /* seconds to look at the result */
    const char *title, *text; /* shown with the result; left out: the caption stays */
} Step;

extern const Step SCRIPT[];
extern const int32_t SCRIPT_LENGTH;

/* The steps from here on only lead back to the start, for a tour that goes round again. */
extern const int32_t SCRIPT_FINALE;
