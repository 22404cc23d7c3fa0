#include "game/scene/animation/plan.h"

#include <assert.h>
#include <math.h>

HandId plan_hand_of(const Plan *plan, const BjEvent *event)
{
    if (!event || event->hand == BJ_DEALER)
        return NO_HAND;
    return (HandId){layout_place_of(&plan->scene->view.rules, event->seat), event->seat_hand};
}

Cue *plan_at(Plan *plan, double start, double length, CueKind kind, const BjEvent *event)
{
    Scene *scene = plan->scene;
    assert(scene->cue_count < SCENE_MAX_CUES);
    Cue *cue = &scene->cues[scene->cue_count++];
    *cue = (Cue){.kind = kind, .tween = {start, length}, .hand = plan_hand_of(plan, event)};
    if (event)
        cue->event = *event;
    plan->latest_start = start;
    plan->all_done = fmax(plan->all_done, cue_end(cue));
    return cue;
}

Cue *plan_next(Plan *plan, double length, CueKind kind, const BjEvent *event)
{
    return plan_at(plan, plan->all_done, length, kind, event);
}

void plan_chips(Plan *plan, StageTween tween, BjTenths amount, Pile from, Pile to)
{
    if (amount <= 0)
        return;
    Cue *cue = plan_at(plan, tween.start, tween.length, CUE_CHIPS, NULL);
    cue->event.amount = amount;
    cue->from = from;
    cue->to = to;
}

void plan_squeeze(Plan *plan, size_t first, double seconds)
{
    Scene *scene = plan->scene;
    const double start = scene->cues[first].tween.start;
    const double share = seconds / (plan->all_done - start);
    if (share >= 1)
        return;
    /* Shorten each cue very slightly more, so that rounding cannot make it overlap the next. */
    for (Cue *cue = scene->cues + first; cue < scene->cues + scene->cue_count; cue++)
        cue->tween = (StageTween){start + (cue->tween.start - start) * share,
                                  cue->tween.length * share * (1 - 1e-6)};
    plan->latest_start = start + (plan->latest_start - start) * share;
    plan->all_done = start + seconds;
}
