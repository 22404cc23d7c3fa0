#include "game/screen/nodes.h"

static StageNode *add_flow(StageNode *parent, StageFlow flow, float gap)
{
    return stage_add(parent, (StageNode){.layout = {flow, .gap = gap}});
}

StageNode *add_column(StageNode *parent, float gap)
{
    return add_flow(parent, STAGE_COLUMN, gap);
}

StageNode *add_row(StageNode *parent, float gap)
{
    return add_flow(parent, STAGE_ROW, gap);
}

StageNode *add_wrap(StageNode *parent, float gap)
{
    return add_flow(parent, STAGE_WRAP, gap);
}

StageNode *add_grid(StageNode *parent, float gap, float cell)
{
    return stage_add(parent, (StageNode){.layout = {STAGE_GRID, gap, .cell = cell}});
}

StageNode *add_table(StageNode *parent, float gap)
{
    return add_flow(parent, STAGE_TABLE, gap);
}

StageNode *add_scroller(StageNode *parent, const char *id, float gap)
{
    return stage_add(parent, (StageNode){id, .layout = {.gap = gap, .grow = 1, .scrolls = true}});
}

StageNode *add_box(StageNode *parent, float gap)
{
    return stage_add(parent,
                     (StageNode){.layout = {.gap = gap, .padding = {16, 14}}, .box = PLAIN_BOX});
}

StageNode *add_spacer(StageNode *parent)
{
    return stage_add(parent, (StageNode){.layout.grow = 1});
}

StageNode *add_rule(StageNode *parent)
{
    return stage_add(parent, (StageNode){.layout.height = 1, .box.fill = COLOR_RULE});
}

StageNode *add_text(StageNode *parent, const char *text, StageTextStyle style)
{
    return stage_add(parent,
                     (StageNode){.text = text, .style = style, .is_left_out = !text || !text[0]});
}

StageNode *add_line(StageNode *parent, const char *text, StageTextStyle style)
{
    style.most_lines = 1;
    return add_text(parent, text, style);
}

StageNode *add_heading(StageNode *parent, const char *text, StageTextStyle style)
{
    StageNode *heading = add_text(parent, text, style);
    heading->role = STAGE_ROLE_HEADING;
    return heading;
}

StageNode *add_icon(StageNode *parent, const char *name, float size, StageColor color)
{
    return stage_add(
        parent, (StageNode){.image = art_icon(name).text, .style = {.size = size, .color = color}});
}

typedef struct {
    float share;
    StageColor color;
} Filling;

static void paint_meter(StagePicture *picture, StageRect area, const void *data)
{
    const Filling *filling = data;
    stage_fill(picture, area, COLOR_RULE);
    area.w *= filling->share;
    stage_fill(picture, area, filling->color);
}

StageNode *add_meter(StageNode *parent, float share, StageColor color)
{
    const Filling filling = {share, color};
    return stage_add(parent, (StageNode){.role = STAGE_ROLE_METER,
                                         .value = share,
                                         .layout = {.height = 5, .down = STAGE_MIDDLE},
                                         STAGE_PAINT(paint_meter, filling)});
}

StageNode *add_figure(StageNode *parent, const char *figure, const char *caption)
{
    StageNode *box = add_box(parent, -2);
    box->role = STAGE_ROLE_GROUP;
    box->layout.padding = (StagePoint){8, 10};
    box->layout.justify = STAGE_MIDDLE;
    add_line(box, figure, centred(bold_text(34, COLOR_GOLD_LIGHT)));
    add_text(box, caption, centred(body_text(18, COLOR_DIM)));
    return box;
}

void make_news(StageNode *node)
{
    Words all;
    stage_node_label(node, all.text, sizeof all.text);
    node->label = stage_tree_keep(node->tree, all.text);
    node->role = STAGE_ROLE_STATUS;
}
