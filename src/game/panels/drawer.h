/* The drawer: which panel it holds, every panel's state, its sliding, and its header. */
#pragma once

#include "game/panels/panel.h"

typedef struct KeptState KeptState;

/* All zeros but for the sheet's shell is a closed drawer. Its owner keeps the facts up to date. */
typedef struct {
    PanelContext ctx;
    const Panel *shown; /* still, while the drawer closes */
    bool open;
    float slide_from;
    StageTween slide;
    KeptState *kept;
} Drawer;

void drawer_free(Drawer *drawer);

/* Whether the open panel, if any, gives way to a request that would close or replace it. */
bool drawer_gives_way(Drawer *drawer, const Request *request);

void drawer_open(Drawer *drawer, const Request *request);
void drawer_close(Drawer *drawer);

/* Shuts it at once if it holds a panel whose state is this, and about to go. */
void drawer_let_go(Drawer *drawer, const void *state, size_t size);

void drawer_scroll(Drawer *drawer, int32_t rows);

/* Has the panel read the saved game again, if that has changed. */
void drawer_refresh(Drawer *drawer);

/* NULL while it is closed. */
const Panel *drawer_panel(const Drawer *drawer);

bool drawer_has_keys(const Drawer *drawer);
bool drawer_is_sliding(const Drawer *drawer);
float drawer_openness(const Drawer *drawer, float between);

void drawer_draw(Drawer *drawer, Frame *frame);
