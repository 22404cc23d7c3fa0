/* Screens that are still placed by hand. Nothing new may use this. */
#pragma once

#include "game/screen/bar.h"
#include "game/screen/page.h"

#define STRIP_HEIGHT 64.0F
#define BAR_MIDDLE_WIDTH 636.0F
static inline float frame_floor(const Frame *frame)
{
    return frame->height - BAR_HEIGHT;
}
static inline StagePoint stage_paragraph_size(const StagePicture *picture, const char *text,
                                              StageTextStyle style)
{
    return stage_paragraph_measure(picture, text, style).size;
}
StageControlState widget_control(Frame *frame, StageRect area, const Button *button);
void widget_button(Frame *frame, StageRect area, Button button);
StageControlState widget_tile(Frame *frame, StageRect area, Button button);
void widget_choice(Frame *frame, StageRect area, const Choice *choice);
void widget_setting(Frame *frame, StageRect area, SettingId id, int32_t first, Choice choice);
void widget_switch(Frame *frame, StageRect area, const char *label, SettingId id);
void widget_field(Frame *frame, StageRect area, StageField *field, Button button);
void widget_focus_ring(Frame *frame, StageRect area, float radius);
StageRect part_of(StageRect row, int32_t index, int32_t count);
StageRect bar_row(const Frame *frame, float width);
StageRect bar_place(const Frame *frame, int32_t index, int32_t count);
void confetti_draw(Frame *frame, StageTween tween, StagePoint from, int32_t pieces);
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
