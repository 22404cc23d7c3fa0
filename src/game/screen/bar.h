/* The bar along the bottom. Whatever starts a round has a place of its own there, so that a late
 * click on a move cannot. */
#pragma once

#include "game/screen/widgets.h"

#define BAR_MIDDLE_WIDTH 636.0F

/* For a table in a window of this height: see Frame. */
float bar_footroom(float height);

/* A row in the middle of the bar, or larger in the footroom; and one of `count` places in it. */
StageRect bar_row(const Frame *frame, float width);
StageRect bar_place(const Frame *frame, int32_t index, int32_t count);

/* To the right of those: Deal, Next, Again. Enter presses it. */
void bar_starter(Frame *frame, Button button);

/* At the left end: a figure such as the bankroll, and a small button beside it. */
void bar_figure(Frame *frame, const char *caption, const char *figure);
void bar_small_button(Frame *frame, Button button);

/* That button in an aside, which Esc presses too. It leads back to the panel, if there is one. */
void bar_leave_button(Frame *frame, const Panel *panel);

/* The moves to offer for the view. Until the cards have landed they do not give away that an ace
 * is coming. Returns how many. */
int32_t bar_moves(const BjView *view, bool landed, BjCommandKind moves[BJ_MOVE_KINDS]);

/* Named, labelled and keyed, with the move as its value. */
Button button_for_move(BjCommandKind move, StageHandler handler);
