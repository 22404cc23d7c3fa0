#include "ui_private.h"

#include <math.h>

/* In units. */
static const float STEP = 64;
static const float MARGIN = 24; /* left around a control that is brought into view */

static const StageScroller *scroller_named(const StageUi *ui, const char *name)
{
    const StageName wanted = stage_name("%s", name);
    for (size_t i = 0; i < STAGE_MAX_SCROLLERS; i++)
        if (same(&ui->scrollers[i].name, &wanted))
            return &ui->scrollers[i];
    return NULL;
}

StagePoint stage_ui_room(const StageUi *ui, const char *scroller)
{
    const StageScroller *found = scroller_named(ui, scroller);
    return found ? found->room : (StagePoint){0};
}

float stage_ui_begin_scroller(StageUi *ui, const StagePicture *picture, const char *name,
                              StageRect area, float overflow, bool is_inert)
{
    const StageScroller *found = scroller_named(ui, name);
    if (!found)
        found = scroller_named(ui, "");
    if (!found)
        return 0;
    StageScroller *scroller = &ui->scrollers[found - ui->scrollers];
    const StagePoint room = {roundf(area.w), roundf(area.h)};
    ui->is_unsettled |= room.x != scroller->room.x || room.y != scroller->room.y;
    *scroller = (StageScroller){.name = stage_name("%s", name),
                                .area = stage_on_screen(picture, area),
                                .room = room,
                                .scale = picture->pen.scale,
                                .offset = fminf(scroller->offset, overflow),
                                .most = overflow,
                                .order = ++ui->scrollers_declared,
                                .outer = ui->in_scroller,
                                .is_inert = is_inert};
    ui->in_scroller = (int32_t)(scroller - ui->scrollers) + 1;
    return scroller->offset;
}

void stage_ui_end_scroller(StageUi *ui)
{
    if (ui->in_scroller > 0)
        ui->in_scroller = ui->scrollers[ui->in_scroller - 1].outer;
}

bool ui_scroll(StageScroller *scroller, float units)
{
    const float before = scroller->offset;
    scroller->offset = stage_clamp(before + units, 0, scroller->most);
    return fabsf(scroller->offset - before) > 0.01F;
}

StageScroller *ui_scroller_at(StageUi *ui, const StagePoint *at)
{
    StageScroller *top = NULL;
    for (StageScroller *one = ui->scrollers; one < ui->scrollers + STAGE_MAX_SCROLLERS; one++)
        if (one->most > 0 && !one->is_inert && (!at || stage_contains(one->area, *at)) &&
            (!top || one->order > top->order))
            top = one;
    return top;
}

bool stage_ui_scroll(StageUi *ui, int32_t steps)
{
    StageScroller *scroller = ui_scroller_at(ui, NULL);
    return scroller && ui_scroll(scroller, (float)steps * STEP);
}

bool ui_take_wheel(StageUi *ui, const StageInput *input)
{
    StageScroller *scroller = ui_scroller_at(ui, &ui->pointer);
    return scroller ? ui_scroll(scroller, (float)-input->notches * STEP)
                    : stage_ui_scroll(ui, -input->notches);
}

bool ui_scroll_by_page(StageUi *ui, StageKey key)
{
    StageScroller *scroller = ui_scroller_at(ui, NULL);
    const float pages = (float)((key == STAGE_KEY_PAGE_DOWN) - (key == STAGE_KEY_PAGE_UP));
    return scroller && ui_scroll(scroller, pages * fmaxf(scroller->room.y - STEP, STEP));
}

bool stage_ui_reveal(StageUi *ui, const StageControl *control)
{
    bool moved = false;
    StageRect area = control->area;
    for (int32_t in = control->scroller; in > 0; in = ui->scrollers[in - 1].outer) {
        StageScroller *scroller = &ui->scrollers[in - 1];
        const StageRect view = scroller->area;
        const float above = (area.y - view.y) / scroller->scale - MARGIN;
        const float below = (area.y + area.h - view.y - view.h) / scroller->scale + MARGIN;
        const float before = scroller->offset;
        moved |= ui_scroll(scroller, fminf(above, fmaxf(below, 0)));
        area.y -= (scroller->offset - before) * scroller->scale;
    }
    return moved;
}
