/* The drawer: which panel it holds, every panel's state, its sliding, and its header. */
#pragma once

#include "game/panels/panel.h"

typedef struct KeptState KeptState;

/* Zero it and set `ctx.shell` for a closed drawer. Its owner keeps `ctx.facts` up to date. */
typedef struct {
    PanelContext ctx;
    const Panel *shown; /* stays set while the drawer slides shut */
    bool open;
    float slide_from;
    StageTween slide;
    KeptState *kept;
} Drawer;

void drawer_free(Drawer *drawer);

/* Whether a request may go ahead. The open panel can refuse one that would close or replace it. */
bool drawer_may_close(Drawer *drawer, const Request *request);

void drawer_open(Drawer *drawer, const Request *request);
void drawer_close(Drawer *drawer);

/* Closes the drawer at once if its panel's state lies in this memory, which is about to be
 * freed. */
void drawer_release_state(Drawer *drawer, const void *state, size_t size);

void drawer_scroll(Drawer *drawer, int32_t rows);

/* Has the panel read the saved game again, if that has changed. */
void drawer_refresh(Drawer *drawer);

/* NULL while it is closed. */
const Panel *drawer_panel(const Drawer *drawer);

bool drawer_has_keys(const Drawer *drawer);
bool drawer_is_sliding(const Drawer *drawer);
float drawer_openness(const Drawer *drawer, float between);

void drawer_describe(Drawer *drawer, Frame *frame);
