/* What a mode draws besides a table: a page that fills the window, or a strip along its top. */
#pragma once

#include "game/screen/frame.h"
#include "game/screen/widgets.h"

#define STRIP_HEIGHT 64.0F

/* The time on the shell's clock. */
static inline double frame_seconds(const Frame *frame)
{
    return shell_seconds(frame->shell) + (double)frame->between / STAGE_TICKS_PER_SECOND;
}

/* Paints the wall behind a page, and its heading. Returns the room below, 1,200 by 540 units. */
StageRect page_begin(Frame *frame, const char *title, const char *subtitle);

typedef enum { PAGE_USUAL, PAGE_WIDE, PAGE_TALL } PageShape;

/* A page that follows the window's shape. A wide body is at least 1,900 by 540. A tall one is 780
 * by 1,050 and is magnified, which changes the frame's units until page_end_shaped. */
typedef struct {
    StageRect body;
    PageShape shape;
    float zoom;
} Page;

Page page_begin_shaped(Frame *frame, const char *title, const char *subtitle);
void page_end_shaped(Frame *frame, const Page *page);

/* A page of cards, four across. In a tall window they are two across and magnified, which changes
 * the frame's units until page_end_grid. */
typedef struct {
    StageRect body;
    int32_t across, down;
    float zoom;
} PageGrid;

PageGrid page_begin_grid(Frame *frame, const char *title, const char *subtitle, int32_t cards);
StageRect page_grid_place(const PageGrid *grid, int32_t card);
void page_end_grid(Frame *frame, const PageGrid *grid);

/* In the bottom left corner. Esc presses it. */
void page_back_button(Frame *frame, Button button);

/* A well is a plain box; a card is a box that can be pressed. */
void page_box(Frame *frame, StageRect area);
void page_card(Frame *frame, StageRect area, Button button);

/* A large figure over its caption, in a well. */
void page_figure(Frame *frame, StageRect area, const char *figure, const char *caption);

void page_icon(Frame *frame, const char *name, StagePoint centre, float size, StageColor color);

/* A bar that is filled as far as `share`. */
void page_meter(Frame *frame, StageRect area, float share, StageColor color);

/* Paints the strip, and returns its free area, between the Lobby button and the drawer. */
StageRect strip_begin(Frame *frame);

/* Draws a name with a line beneath it at the left of the strip, and removes that width from it. */
void strip_heading(Frame *frame, StageRect *strip, float width, const char *name, const char *line,
                   StageColor line_color);

/* Confetti: suits and sparks that burst from a point and flutter down (confetti.c). */
#define CONFETTI_SECONDS 3.2

/* The tween is on the shell's clock. Nothing is drawn once it is over. */
void confetti_draw(Frame *frame, StageTween tween, StagePoint from, int32_t pieces);
