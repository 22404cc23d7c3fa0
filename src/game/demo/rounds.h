/* The tour at a table: it bets, plays as the coach advises, and remarks on whatever is new. */
#pragma once

#include "game/demo/commentary.h"
#include "game/demo/intent.h"
#include "game/demo/script.h"

typedef struct {
    int32_t played;            /* rounds played in this step */
    int32_t presses;           /* the index of the next of the step's controls */
    uint64_t round_revision;   /* the round's latest, from its first chip on; 0 between rounds */
    uint64_t weighed_revision; /* the last decision that the tour has paused on */
    Sights seen;
} Rounds;

/* For a STEP_PLAY or a STEP_DEAL. */
Intent rounds_next(Rounds *rounds, App *app, const Step *step, Caption *caption);
