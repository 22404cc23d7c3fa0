/* A timetable of cues, while it is being drawn up. */
#pragma once

#include "game/scene/scene.h"

/* Seconds, at the normal speed. */
#define CHIPS_SECONDS 0.38
#define BREATH_SECONDS 0.16 /* time to read a total before the next thing happens */

typedef struct {
    Scene *scene;
    double latest_start;
    double all_done; /* when everything planned so far has ended */
} Plan;

HandId plan_hand_of(const Plan *plan, const BjEvent *event);

/* The cue is for the event's hand; with no event, for NO_HAND. */
Cue *plan_at(Plan *plan, double start, double length, CueKind kind, const BjEvent *event);
Cue *plan_next(Plan *plan, double length, CueKind kind, const BjEvent *event);

/* Nothing is planned for an amount of 0 or less. */
void plan_chips(Plan *plan, StageTween tween, BjTenths amount, Pile from, Pile to);

/* Hastens the cues from the one at `first` on, if need be, to take no more than `seconds`. */
void plan_squeeze(Plan *plan, size_t first, double seconds);

/* settlement.c: how results are staged: each in proportion to what it is. */

/* Plans the first event together with those of its kind that follow it, which are hands, side bets
 * or insurance being settled. Returns how many that is. */
int32_t settlement_plan(Plan *plan, const BjEvent *events, int32_t count);

/* cues.c: what each cue does to the scene, as it begins and as it ends. */
void cue_begin(Scene *scene, const Cue *cue);
void cue_finish(Scene *scene, const Cue *cue);
