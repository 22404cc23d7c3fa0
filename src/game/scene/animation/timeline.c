#include "game/scene/animation/timeline.h"

#include <assert.h>
#include <math.h>

HandId plan_hand_of(const Timeline *timeline, const BjEvent *event)
{
    if (!event || event->hand == BJ_DEALER)
        return NO_HAND;
    if (contest_is_on(&timeline->scene->contest))
        return (HandId){contest_place(&timeline->scene->contest, event->player), event->seat_hand};
    return (HandId){layout_place_of(&timeline->scene->view.rules, event->seat), event->seat_hand};
}

Cue *plan_at(Timeline *timeline, double start, double length, CueKind kind, const BjEvent *event)
{
    Scene *scene = timeline->scene;
    assert(scene->cue_count < SCENE_MAX_CUES);
    Cue *cue = &scene->cues[scene->cue_count++];
    *cue = (Cue){.kind = kind, .tween = {start, length}, .hand = plan_hand_of(timeline, event)};
    if (event)
        cue->event = *event;
    timeline->latest_start = start;
    timeline->all_done = fmax(timeline->all_done, cue_end(cue));
    return cue;
}

Cue *plan_next(Timeline *timeline, double length, CueKind kind, const BjEvent *event)
{
    return plan_at(timeline, timeline->all_done, length, kind, event);
}

void plan_chips(Timeline *timeline, StageTween tween, BjTenths amount, Pile from, Pile to)
{
    if (amount <= 0)
        return;
    Cue *cue = plan_at(timeline, tween.start, tween.length, CUE_CHIPS, NULL);
    cue->event.amount = amount;
    cue->from = from;
    cue->to = to;
}

void plan_squeeze(Timeline *timeline, size_t first, double seconds)
{
    Scene *scene = timeline->scene;
    const double start = scene->cues[first].tween.start;
    const double share = seconds / (timeline->all_done - start);
    if (share >= 1)
        return;
    /* Shorten each cue very slightly more, so that rounding cannot make it overlap the next. */
    for (Cue *cue = scene->cues + first; cue < scene->cues + scene->cue_count; cue++)
        cue->tween = (StageTween){start + (cue->tween.start - start) * share,
                                  cue->tween.length * share * (1 - 1e-6)};
    timeline->latest_start = start + (timeline->latest_start - start) * share;
    timeline->all_done = start + seconds;
}
