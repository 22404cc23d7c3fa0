/* A scene in time: it moves at the player's speed, makes its sounds, and knows when it is calm. */
#pragma once

#include "game/scene/scene.h"
#include "game/screen/frame.h"
#include "game/shell/shell.h"

typedef struct {
    Shell *shell;
    Scene scene;
    uint64_t idle_tick; /* no move is taken before it */
    StageTween fade;    /* lifts from a table that has just been swapped for another */
    bool hurrying;
    bool hidden; /* behind another mode */
} Tabletop;

/* Shows this view at once, in place of whatever was there. */
void tabletop_show(Tabletop *top, Shell *shell, const BjView *view);

/* A table of these rules with a full shoe and no cards out. */
void tabletop_show_empty(Tabletop *top, Shell *shell, const BjRules *rules);

void tabletop_animate(Tabletop *top, const BjResponse *response);

/* For a table made to show one round: the shuffle that it begins with is left out. */
void tabletop_animate_unshuffled(Tabletop *top, BjResponse *response);

/* Whether it has stopped moving and can take a move. */
bool tabletop_is_idle(const Tabletop *top);

/* Keeps it from taking a move for a while. */
void tabletop_pause(Tabletop *top, double seconds);

/* Scene seconds for each real one. */
double tabletop_pace(const Tabletop *top);

/* The rest is for the app. */

void tabletop_tick(Tabletop *top);
void tabletop_hurry(Tabletop *top);
void tabletop_hide(Tabletop *top);
void tabletop_uncover(Tabletop *top);

/* Ends every motion, silently. */
void tabletop_settle(Tabletop *top);

bool tabletop_is_moving(const Tabletop *top);

/* The time on the scene's clock, this far between two ticks. */
double tabletop_time(const Tabletop *top, float between);

/* table_picture.c: a tabletop in the window. It draws back to make room for a panel, so none covers
 * a card. */
void table_picture_draw(Frame *frame, Tabletop *top, Look look);

/* In screen units. `side` is a BjSideBet, or -1 for the spot's own circle. */
StageRect table_picture_circle(const Frame *frame, const Tabletop *top, int32_t spot, int32_t side);
