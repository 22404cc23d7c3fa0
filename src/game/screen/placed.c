#include "game/screen/placed.h"

#include <math.h>

static const float GAP = 8;
static StageNode *at(StageNode *node, StageRect area)
{
    node->layout.floats = true;
    node->layout.shrinks = true;
    node->layout.across = node->layout.down = STAGE_START;
    node->layout.width = area.w;
    node->layout.height = area.h;
    node->layout.shift = (StagePoint){area.x, area.y};
    return node;
}
StageControlState widget_control(Frame *frame, StageRect area, const Button *button)
{
    at(add_control(frame->root, button), area);
    return button_state(frame, button);
}
void widget_button(Frame *frame, StageRect area, Button button)
{
    at(add_button(frame->root, button), area);
}
StageControlState widget_tile(Frame *frame, StageRect area, Button button)
{
    return widget_control(frame, area, &button);
}
void widget_choice(Frame *frame, StageRect area, const Choice *choice)
{
    at(add_choice(frame->root, *choice), area)->layout.flow = STAGE_ROW;
}
void widget_setting(Frame *frame, StageRect area, SettingId id, int32_t first, Choice choice)
{
    at(add_setting(frame->root, id, first, choice), area)->layout.flow = STAGE_ROW;
}
void widget_switch(Frame *frame, StageRect area, const char *label, SettingId id)
{
    at(add_switch(frame->root, label, id), area);
}
void widget_field(Frame *frame, StageRect area, StageField *field, Button button)
{
    at(add_field(frame->root, field, button), area);
}
void widget_focus_ring(Frame *frame, StageRect area, float radius)
{
    (void)frame, (void)area, (void)radius;
}
void confetti_draw(Frame *frame, StageTween tween, StagePoint from, int32_t pieces)
{
    (void)from;
    add_confetti(frame->root, tween, pieces);
}
StageRect bar_row(const Frame *frame, float width)
{
    return stage_rect_around((StagePoint){frame->width / 2, frame->height - BAR_HEIGHT / 2}, width,
                             60);
}
StageRect bar_place(const Frame *frame, int32_t index, int32_t count)
{
    return part_of(bar_row(frame, fminf(BAR_MIDDLE_WIDTH, (float)count * 150)), index, count);
}
StageRect part_of(StageRect row, int32_t index, int32_t count)
{
    const float pitch = (row.w + GAP) / (float)count;
    return (StageRect){row.x + pitch * (float)index, row.y, pitch - GAP, row.h};
}

static const float RADIUS = 16;
static const float PAGE_WIDTH = 1200;
static const float HEADING_HEIGHT = 132;
static const float BODY_HEIGHT = 540;
static const StagePoint TALL_BODY = {780, 1050};
static const float LEAST_WIDE_BODY = 1900, WIDEST_BODY = 2100;
static const float FOOT_HEIGHT = 128; /* the bar, and a message above it */
static const float GRID_GAP = 16;
static const float LOBBY_BUTTON_ROOM = 68;
static const StageColor HAIRLINE = 0x24FFFFFFU;

static StageRect begin(Frame *frame, const char *title, const char *subtitle, StagePoint body)
{
    StagePicture *picture = frame->picture;
    /* Flat bands, since a gradient would be one more bitmap the size of the window. */
    enum { BANDS = 32 };
    const float band = frame->height / BANDS;
    for (int32_t i = 0; i < BANDS; i++)
        stage_fill(picture, (StageRect){0, band * (float)i, frame->width + 1, band + 2},
                   stage_mix_colors(0xFF11291FU, 0xFF090C0BU, (float)i / (BANDS - 1)));

    const float middle = frame->width / 2;
    const float top = (frame->height - HEADING_HEIGHT - body.y - FOOT_HEIGHT) / 2;
    const StageTextStyle style = centred(serif_text(56, COLOR_GOLD_LIGHT));
    const float reach = stage_text(picture, title, (StagePoint){middle, top + 54}, style) / 2 + 28;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float from = middle + (float)side * reach;
        page_icon(frame, "diamonds", (StagePoint){from, top + 56}, 13, COLOR_GOLD_DARK);
        stage_fill(picture,
                   stage_rect_around((StagePoint){from + (float)side * 76, top + 56}, 120, 1.5F),
                   stage_fade(COLOR_GOLD_DARK, 0.5F));
    }
    stage_text(picture, subtitle, (StagePoint){middle, top + 102},
               centred(within(body.x, body_text(20, COLOR_DIM))));
    return (StageRect){middle - body.x / 2, top + HEADING_HEIGHT, body.x, body.y};
}

StageRect page_begin(Frame *frame, const char *title, const char *subtitle)
{
    return begin(frame, title, subtitle, (StagePoint){PAGE_WIDTH, BODY_HEIGHT});
}

static void magnify(Frame *frame, float zoom)
{
    frame->picture->pen.scale *= zoom;
    frame->width /= zoom;
    frame->height /= zoom;
}

static float zoom_to_fit(const Frame *frame, StagePoint body)
{
    return fminf(frame->width / (body.x + 3 * GRID_GAP),
                 frame->height / (HEADING_HEIGHT + body.y + FOOT_HEIGHT));
}

Page page_begin_shaped(Frame *frame, const char *title, const char *subtitle)
{
    const float zoom = zoom_to_fit(frame, TALL_BODY);
    if (zoom > 1) {
        magnify(frame, zoom);
        return (Page){begin(frame, title, subtitle, TALL_BODY), PAGE_TALL, zoom};
    }
    const StagePoint wide = {fminf(frame->width - 2 * LOBBY_BUTTON_ROOM, WIDEST_BODY), BODY_HEIGHT};
    return wide.x < LEAST_WIDE_BODY ? (Page){page_begin(frame, title, subtitle), PAGE_USUAL, 1}
                                    : (Page){begin(frame, title, subtitle, wide), PAGE_WIDE, 1};
}

void page_end_shaped(Frame *frame, const Page *page)
{
    magnify(frame, 1 / page->zoom);
}

PageGrid page_begin_grid(Frame *frame, const char *title, const char *subtitle, int32_t cards)
{
    const StagePoint tall = {(PAGE_WIDTH - GRID_GAP) / 2, 2 * BODY_HEIGHT + GRID_GAP};
    const float zoom = zoom_to_fit(frame, tall);
    if (zoom <= 1)
        return (PageGrid){page_begin(frame, title, subtitle), 4, cards / 4, 1};
    magnify(frame, zoom);
    return (PageGrid){begin(frame, title, subtitle, tall), 2, cards / 2, zoom};
}

StageRect page_grid_place(const PageGrid *grid, int32_t card)
{
    const StagePoint pitch = {(grid->body.w + GRID_GAP) / (float)grid->across,
                              (grid->body.h + GRID_GAP) / (float)grid->down};
    const int32_t row = card / grid->across;
    return (StageRect){grid->body.x + pitch.x * (float)(card % grid->across),
                       grid->body.y + pitch.y * (float)row, pitch.x - GRID_GAP, pitch.y - GRID_GAP};
}

void page_end_grid(Frame *frame, const PageGrid *grid)
{
    magnify(frame, 1 / grid->zoom);
}

void page_box(Frame *frame, StageRect area)
{
    stage_box(frame->picture, area,
              (StageBox){RADIUS, 0xFF161B19U, .line = HAIRLINE, .line_width = 1});
}

void page_card(Frame *frame, StageRect area, Button button)
{
    const StageControlState state = widget_control(frame, area, &button);
    const bool is_enabled = !button.waiting && !button.why_not;
    const bool is_lit = is_enabled && (state.hovered || state.focused);
    stage_box(frame->picture, area,
              (StageBox){RADIUS, is_lit ? 0xFF242A26U : 0xFF161B19U,
                         .line = is_lit ? COLOR_GOLD : HAIRLINE, .line_width = is_lit ? 2 : 1});
}

void page_figure(Frame *frame, StageRect area, const char *figure, const char *caption)
{
    const StagePoint middle = stage_centre(area);
    page_box(frame, area);
    stage_text(frame->picture, figure, (StagePoint){middle.x, middle.y - 13},
               centred(within(area.w - 16, bold_text(34, COLOR_GOLD_LIGHT))));
    stage_text(frame->picture, caption, (StagePoint){middle.x, middle.y + 24},
               centred(within(area.w - 16, body_text(18, COLOR_DIM))));
}

void page_icon(Frame *frame, const char *name, StagePoint centre, float size, StageColor color)
{
    stage_image(frame->picture, art_icon(name).text, stage_rect_around(centre, size, size), color);
}

void page_meter(Frame *frame, StageRect area, float share, StageColor color)
{
    stage_fill(frame->picture, area, 0xFF343937U);
    area.w *= share;
    if (share > 0)
        stage_fill(frame->picture, area, color);
}

StageRect strip_begin(Frame *frame)
{
    stage_fill(frame->picture, (StageRect){0, 0, frame->width + 1, STRIP_HEIGHT}, COLOR_WELL);
    stage_fill(frame->picture, (StageRect){0, STRIP_HEIGHT - 1.5F, frame->width + 1, 1.5F},
               0xFF5B4F2DU);
    return (StageRect){LOBBY_BUTTON_ROOM, 0, frame->width - LOBBY_BUTTON_ROOM - 16, STRIP_HEIGHT};
}

void strip_heading(Frame *frame, StageRect *strip, float width, const char *name, const char *line,
                   StageColor line_color)
{
    stage_text(frame->picture, name, (StagePoint){strip->x, 21},
               within(width, serif_text(26, COLOR_GOLD_LIGHT)));
    stage_text(frame->picture, line, (StagePoint){strip->x, 46},
               within(width, body_text(16, line_color)));
    strip->x += width;
    strip->w -= width;
}
