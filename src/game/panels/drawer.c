#include "game/panels/drawer.h"
#include "game/screen/placed.h"

#include <stdlib.h>

static const double SLIDE_SECONDS = 0.28;
static const float MARGIN = 28;
static const float HEADER_HEIGHT = 70;

struct KeptState {
    const Panel *panel;
    void *state;
    KeptState *next;
};

void drawer_free(Drawer *drawer)
{
    while (drawer->kept) {
        KeptState *kept = drawer->kept;
        drawer->kept = kept->next;
        if (kept->panel->release)
            kept->panel->release(kept->state);
        free(kept->state);
        free(kept);
    }
}

static void *state_of(Drawer *drawer, const Panel *panel)
{
    for (const KeptState *kept = drawer->kept; kept; kept = kept->next)
        if (kept->panel == panel)
            return kept->state;
    KeptState *kept = stage_allocate(sizeof *kept);
    *kept = (KeptState){panel, stage_allocate(panel->state_size), drawer->kept};
    drawer->kept = kept;
    return kept->state;
}

bool drawer_is_sliding(const Drawer *drawer)
{
    return !stage_tween_is_over(drawer->slide, shell_seconds(drawer->ctx.shell));
}

float drawer_openness(const Drawer *drawer, float between)
{
    const double now = shell_seconds(drawer->ctx.shell) + (double)between / STAGE_TICKS_PER_SECOND;
    const float progress = stage_tween_progress(drawer->slide, now);
    if (progress >= 1)
        return drawer->open;
    return stage_mix(drawer->slide_from, drawer->open, stage_ease_in_out(progress));
}

static void slide(Drawer *drawer, bool open)
{
    stage_ui_reset_focus(&drawer->ctx.shell->ui);
    if (drawer->open == open)
        return;
    drawer->slide_from = drawer_openness(drawer, 0);
    drawer->slide = shell_tween(drawer->ctx.shell, SLIDE_SECONDS);
    drawer->open = open;
}

bool drawer_may_close(Drawer *drawer, const Request *request)
{
    const bool displaces = request->kind == REQUEST_OPEN_PANEL ||
                           request->kind == REQUEST_TOGGLE_PANEL ||
                           request->kind == REQUEST_CLOSE_PANEL || request->kind == REQUEST_QUIT;
    return !displaces || !drawer->open || !drawer->shown->may_close ||
           drawer->shown->may_close(&drawer->ctx, request);
}

void drawer_open(Drawer *drawer, const Request *request)
{
    const Panel *panel = drawer->shown = request->panel;
    PanelContext *ctx = &drawer->ctx;
    ctx->state = panel->state_size ? state_of(drawer, panel) : request->state;
    slide(drawer, true);
    ctx->request = request;
    if (panel->open)
        panel->open(ctx);
    ctx->request = NULL;
    ctx->shell->stale = true;
}

void drawer_close(Drawer *drawer)
{
    slide(drawer, false);
}

void drawer_release_state(Drawer *drawer, const void *state, size_t size)
{
    if ((uintptr_t)drawer->ctx.state - (uintptr_t)state >= size)
        return;
    drawer->ctx.state = NULL;
    drawer->open = false;
    drawer->slide = (StageTween){0};
}

const Panel *drawer_panel(const Drawer *drawer)
{
    return drawer->open ? drawer->shown : NULL;
}

void drawer_refresh(Drawer *drawer)
{
    Shell *shell = drawer->ctx.shell;
    if (drawer->open && shell->stale && drawer->shown->refresh)
        drawer->shown->refresh(&drawer->ctx);
    shell->stale = false;
}

void drawer_scroll(Drawer *drawer, int32_t rows)
{
    if (drawer->open && drawer->shown->scroll)
        drawer->shown->scroll(&drawer->ctx, rows);
}

bool drawer_has_keys(const Drawer *drawer)
{
    return drawer->open && !drawer->shown->passes_keys_to_table;
}

static void draw_header(Frame *frame, StageRect area, const Panel *panel)
{
    const float middle = area.y + HEADER_HEIGHT / 2;
    if (panel->parent)
        widget_button(frame, (StageRect){area.x + 14, middle - 22, 44, 44},
                      (Button){"Back", .icon = "left", .style = BUTTON_BARE,
                               .request = request_for_panel(panel->parent)});
    stage_text(frame->picture, panel->title,
               (StagePoint){area.x + (panel->parent ? 64 : MARGIN), middle},
               serif_text(36, COLOR_GOLD_LIGHT));
    if (!panel->stays_open)
        widget_button(frame, (StageRect){area.x + area.w - 60, middle - 22, 44, 44},
                      (Button){"Close", .icon = "close", .style = BUTTON_BARE,
                               .request.kind = REQUEST_CLOSE_PANEL, .key = STAGE_KEY_ESCAPE,
                               .is_default = !panel->passes_keys_to_table});
}

void drawer_draw(Drawer *drawer, Frame *frame)
{
    if (frame->openness <= 0 && !drawer->open)
        return;
    StagePicture *picture = frame->picture;
    const StageRect area = {frame->width - DRAWER_WIDTH * frame->openness, 0, DRAWER_WIDTH,
                            frame_floor(frame)};
    const StageColor edge = 0xFF5B4F2DU;
    stage_fill(picture, (StageRect){area.x, 0, area.w + 2, area.h}, COLOR_PANEL);
    stage_fill(picture, (StageRect){area.x, 0, 1.5F, area.h}, edge);
    stage_fill(picture, (StageRect){area.x, area.h - 1.5F, area.w + 2, 1.5F}, edge);

    const StageRect room = {area.x + MARGIN, HEADER_HEIGHT, area.w - 2 * MARGIN,
                            area.h - HEADER_HEIGHT - 20};
    frame->owner = &drawer->ctx;
    frame->is_inert = !drawer->open; /* no input while it slides shut */
    draw_header(frame, area, drawer->shown);
    drawer->shown->draw(&(Column){frame, &drawer->ctx, room});
}
