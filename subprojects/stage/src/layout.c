/* Every flow is lines of children: a column has one child to a line, and a row has one line. There
 * are three passes. `measure` finds the widths that each node needs and wants. `fit` shares out the
 * width, which wraps the text and so gives the heights. `place` shares out the height. */
#include "layout.h"

#include <math.h>

static const float SLACK = 0.05F;       /* for rounding */
static const float LEAST_ZOOM = 0.7F;   /* type is not legible below this */
static const float SHRINK_STEP = 0.94F; /* coarse, as every size of type has to be painted */

typedef enum { WIDE, LINE } Axis;

static bool flows(const StageNode *node)
{
    return !node->layout.floats && !node->is_left_out;
}

static StageNode *from(StageNode *node)
{
    while (node && !flows(node))
        node = node->next;
    return node;
}

static StageNode *after(const StageNode *node)
{
    return from(node->next);
}

static StageNode *next_line(const StageNode *node)
{
    StageNode *next = after(node);
    while (next && !next->starts_line)
        next = after(next);
    return next;
}

static bool is_column(const StageNode *node)
{
    return node->layout.flow == STAGE_COLUMN || node->layout.flow == STAGE_TABLE;
}

static float scaled(const StageNode *node, float length)
{
    return node->holds_text ? length * node->zoom : length;
}

static float limit(const StageNode *node, float most)
{
    return most > 0 ? scaled(node, most) : INFINITY;
}

static float inner_width(const StageNode *node)
{
    return fmaxf(node->area.w - 2 * node->layout.padding.x, 1);
}

StageTextStyle layout_text_style(const StageNode *node)
{
    StageTextStyle style = node->style;
    style.size *= node->zoom;
    style.width = inner_width(node) + SLACK;
    return style;
}

static float offset_for(StageAnchor anchor, float spare)
{
    return anchor == STAGE_START ? 0 : anchor == STAGE_END ? spare : spare / 2;
}

static float justified(const StageNode *node, float spare)
{
    return node->layout.justify == STAGE_FILL ? 0 : offset_for(node->layout.justify, spare);
}

/* --- Sharing out a length ------------------------------------------------------------------- */

static StageSpan *span_of(StageNode *node, Axis axis)
{
    return axis == WIDE ? &node->wide : &node->line;
}

static StageNode *step(const StageNode *node, Axis axis)
{
    return axis == WIDE ? after(node) : next_line(node);
}

/* From level 0 to 1 the sizes rise to their least, from 1 to 2 to what they want, and from 2 to 3
 * they grow. Each time the smallest are served first, so the largest are the first to give way. */
static float size_at(const StageNode *node, const StageSpan *span, float level, float room)
{
    const bool is_rigid = span == &node->line || !node->holds_text ||
                          (node->layout.shrinks && node->layout.width > 0);
    if (level < 1)
        return is_rigid ? span->least : fminf(level * room, span->least);
    if (level < 2)
        return stage_clamp((level - 1) * room, span->least, span->wanted);
    return stage_clamp((level - 2) * room * span->grow, span->wanted,
                       fmaxf(span->most, span->wanted));
}

static float set_level(StageNode *first, const StageNode *end, Axis axis, float level, float room)
{
    float sum = 0;
    for (StageNode *node = first; node != end; node = step(node, axis))
        sum += span_of(node, axis)->size = size_at(node, span_of(node, axis), level, room);
    return sum;
}

/* Sizes the nodes, or the lines, from `first` up to `end`. Returns the room that is left. */
static float share_out(StageNode *first, const StageNode *end, Axis axis, float room, float gap)
{
    for (const StageNode *node = step(first, axis); node != end; node = step(node, axis))
        room -= gap;
    room = fmaxf(room, 0);
    float low = 0, high = 3;
    if (set_level(first, end, axis, high, room) <= room + SLACK)
        low = high;
    else if (set_level(first, end, axis, 2, room) <= room + SLACK)
        low = 2;
    for (int32_t halving = 0; halving < 20 && low < high; halving++) {
        const float middle = (low + high) / 2;
        *(set_level(first, end, axis, middle, room) <= room ? &low : &high) = middle;
    }
    return room - set_level(first, end, axis, low, room);
}

/* --- The widths that each node needs and wants ---------------------------------------------- */

static StageSpan measure_children(const StageNode *node)
{
    const StageLayout *layout = &node->layout;
    StageSpan sum = {0}, widest = {0};
    float count = 0;
    for (const StageNode *child = from(node->first); child; child = after(child), count++) {
        sum.least += child->wide.least + (count > 0 ? layout->gap : 0);
        sum.wanted += child->wide.wanted + (count > 0 ? layout->gap : 0);
        widest.least = fmaxf(widest.least, child->wide.least);
        widest.wanted = fmaxf(widest.wanted, child->wide.wanted);
    }
    if (is_column(node) || count == 0)
        return widest;
    if (layout->flow == STAGE_GRID) {
        const float columns = layout->columns ? fminf((float)layout->columns, count) : count;
        const float cell = fmaxf(widest.wanted, scaled(node, layout->cell));
        sum.wanted = columns * (cell + layout->gap) - layout->gap;
    }
    sum.least = layout->flow == STAGE_ROW ? sum.least : widest.least;
    return sum;
}

static StageNode *cell_at(const StageNode *row, int32_t column)
{
    StageNode *cell = row->layout.flow == STAGE_ROW ? from(row->first) : NULL;
    while (cell && column-- > 0)
        cell = after(cell);
    return cell;
}

static void set_widths(StageNode *node, StageSpan content)
{
    const StageLayout *layout = &node->layout;
    StageSpan *wide = &node->wide;
    *wide =
        (StageSpan){content.least + 2 * layout->padding.x, content.wanted + 2 * layout->padding.x,
                    limit(node, layout->most_width), .grow = layout->grow};
    if (layout->width > 0 && layout->shrinks)
        wide->least = wide->wanted = layout->width;
    else if (layout->width > 0)
        wide->wanted = fmaxf(scaled(node, layout->width), wide->least);
    wide->wanted = fminf(wide->wanted, wide->most);
    wide->least = node->holds_text || node->first || layout->grow > 0
                      ? fminf(wide->least, wide->wanted)
                      : wide->wanted;
}

/* Gives every cell the needs of its column, so that each row shares out its width alike. */
static void line_up(const StageNode *table)
{
    for (int32_t column = 0;; column++) {
        StageSpan widest = {.least = -1, .most = INFINITY};
        for (const StageNode *row = from(table->first); row; row = after(row)) {
            const StageNode *cell = cell_at(row, column);
            if (cell)
                widest = (StageSpan){fmaxf(widest.least, cell->wide.least),
                                     fmaxf(widest.wanted, cell->wide.wanted), INFINITY,
                                     .grow = fmaxf(widest.grow, cell->wide.grow)};
        }
        if (widest.least < 0)
            break;
        for (const StageNode *row = from(table->first); row; row = after(row))
            if (cell_at(row, column))
                cell_at(row, column)->wide = widest;
    }
    for (StageNode *row = from(table->first); row; row = after(row))
        if (cell_at(row, 0))
            set_widths(row, measure_children(row));
}

static float icon_size(const StageNode *node)
{
    return node->image ? node->style.size * node->zoom : 0;
}

/* Returns the least width of its content, which a node that shrinks may not have. */
static float measure(StageNode *node, const StagePicture *picture, float zoom)
{
    node->zoom = zoom;
    node->holds_text = node->text || icon_size(node) > 0;
    for (StageNode *child = node->first; child; child = child->next) {
        measure(child, picture, zoom);
        node->holds_text |= flows(child) && child->holds_text;
    }
    if (node->layout.flow == STAGE_TABLE)
        line_up(node);
    StageSpan content = {.least = icon_size(node), .wanted = icon_size(node)};
    if (node->text) {
        StageTextStyle style = layout_text_style(node);
        style.width = 0;
        const StageParagraph text = stage_paragraph_measure(picture, node->text, style);
        content.wanted = text.size.x;
        content.least = style.most_lines == 1 ? text.size.x : text.longest_word;
        if (node->is_verbatim)
            content.least = fminf(content.least, 4 * style.size);
    } else if (node->first) {
        content = measure_children(node);
    }
    set_widths(node, content);
    return content.least + 2 * node->layout.padding.x;
}

/* --- Widths, and from them heights ---------------------------------------------------------- */

static void fit(StageNode *node, const StagePicture *picture, float room);

static int32_t grid_columns(const StageNode *grid)
{
    const StageLayout *layout = &grid->layout;
    float cell = fmaxf(scaled(grid, layout->cell), 1);
    int32_t count = 0;
    for (const StageNode *child = from(grid->first); child; child = after(child), count++)
        cell = fmaxf(cell, layout->cell > 0 ? child->wide.least : child->wide.wanted);
    int32_t most = (int32_t)((inner_width(grid) + layout->gap + SLACK) / (cell + layout->gap));
    if (layout->columns > 0 && layout->columns < most)
        most = layout->columns;
    const int32_t lines = most > 0 ? (count + most - 1) / most : count;
    return lines > 0 ? (count + lines - 1) / lines : 1;
}

static void break_lines(const StageNode *node)
{
    const StageLayout *layout = &node->layout;
    const int32_t columns = layout->flow == STAGE_GRID ? grid_columns(node) : 1;
    const float cell = (inner_width(node) + layout->gap) / (float)columns - layout->gap;
    float used = 0;
    int32_t index = 0;
    for (StageNode *child = from(node->first); child; child = after(child), index++) {
        if (layout->flow == STAGE_ROW || layout->flow == STAGE_WRAP) {
            child->starts_line =
                index == 0 || (layout->flow == STAGE_WRAP &&
                               used + child->wide.wanted > inner_width(node) + SLACK);
            used = (child->starts_line ? 0 : used) + child->wide.wanted + layout->gap;
        } else {
            child->starts_line = index % columns == 0;
            child->wide.size = cell;
        }
    }
}

/* Until `place`, a node's x is measured from its parent's. */
static void fit_in(StageNode *child, const StagePicture *picture, float x, float room)
{
    fit(child, picture, room);
    child->area.x = x + offset_for(child->layout.across, room - child->area.w);
}

static void fit_line(const StageNode *node, const StagePicture *picture, StageNode *first)
{
    const StageLayout *layout = &node->layout;
    const StageNode *end = next_line(first);
    float spare = 0;
    if (layout->flow == STAGE_ROW || layout->flow == STAGE_WRAP) {
        spare = share_out(first, end, WIDE, inner_width(node), layout->gap);
    } else if (layout->flow == STAGE_GRID) {
        spare = inner_width(node) + layout->gap;
        for (const StageNode *child = first; child != end; child = after(child))
            spare -= child->wide.size + layout->gap;
        if (first->layout.grow > 0 && after(first) == end) { /* the odd one out takes the line */
            first->wide.size += spare;
            spare = 0;
        }
    }
    float x = layout->padding.x + justified(node, fmaxf(spare, 0));
    StageSpan line = {.most = INFINITY, .grow = 1};
    for (StageNode *child = first; child != end; child = after(child)) {
        const float room = child->wide.size;
        fit_in(child, picture, x, room);
        x += room + layout->gap;
        line.least = fmaxf(line.least, child->high.least);
        line.wanted = fmaxf(line.wanted, child->high.wanted);
    }
    first->line = is_column(node) ? first->high : line;
}

static StageSpan fit_content(StageNode *node, const StagePicture *picture)
{
    StageSpan content = {.least = icon_size(node), .wanted = icon_size(node)};
    if (node->text) {
        const StageParagraph text =
            stage_paragraph_measure(picture, node->text, layout_text_style(node));
        node->is_cut = text.is_cut;
        content.least = content.wanted = text.size.y;
    }
    break_lines(node);
    float gap = 0;
    for (StageNode *first = from(node->first); first; first = next_line(first)) {
        fit_line(node, picture, first);
        content.least += first->line.least + gap;
        content.wanted += first->line.wanted + gap;
        gap = node->layout.gap;
    }
    return content;
}

static bool leave_one_out(const StageNode *node)
{
    StageNode *last = NULL;
    for (StageNode *child = from(node->first); child; child = after(child))
        last = child->layout.is_optional ? child : last;
    if (last)
        last->is_left_out = true;
    return last != NULL;
}

static bool is_any_cut(const StageNode *top)
{
    for (const StageNode *node = top; node; node = stage_node_after(node, top))
        if (node->is_cut && !node->is_verbatim)
            return true;
    return false;
}

/* Tries ever smaller type, and then again without each optional child. */
static StageSpan shrink_to_fit(StageNode *node, const StagePicture *picture)
{
    const StageLayout *layout = &node->layout;
    const StageSpan wide = node->wide;
    const float full = node->zoom;
    const float tallest = !layout->shrinks     ? INFINITY
                          : layout->height > 0 ? layout->height
                                               : limit(node, layout->most_height);
    StageSpan content;
    for (float zoom = full;;) {
        const float least = measure(node, picture, zoom);
        content = fit_content(node, picture);
        if (least <= node->area.w + SLACK && !is_any_cut(node) &&
            content.least + 2 * layout->padding.y <= tallest + SLACK)
            break;
        if (zoom > LEAST_ZOOM)
            zoom = fmaxf(zoom * SHRINK_STEP, LEAST_ZOOM);
        else if (leave_one_out(node))
            zoom = full;
        else
            break;
    }
    node->wide = wide;
    return content;
}

static void fit(StageNode *node, const StagePicture *picture, float room)
{
    const StageLayout *layout = &node->layout;
    node->area.w = fminf(room, layout->across == STAGE_FILL ? node->wide.most : node->wide.wanted);
    StageSpan content = layout->shrinks ? shrink_to_fit(node, picture) : fit_content(node, picture);
    if (node->is_cut && !node->is_verbatim && !layout->shrinks)
        content = shrink_to_fit(node, picture);
    for (StageNode *child = node->first; child; child = child->next)
        if (child->layout.floats)
            fit_in(child, picture, 0, node->area.w);

    float least = layout->height;
    if (layout->aspect > 0 && least == 0)
        least = fminf(node->area.w / layout->aspect, limit(node, layout->most_height));
    node->high =
        (StageSpan){fmaxf(layout->scrolls ? 0 : content.least + 2 * layout->padding.y, least),
                    fmaxf(content.wanted + 2 * layout->padding.y, least),
                    limit(node, layout->most_height), .grow = layout->grow};
    node->high.wanted = fmaxf(fminf(node->high.wanted, node->high.most), node->high.least);
    if (layout->shrinks && layout->height > 0)
        node->high.least = node->high.wanted = layout->height;
    if (layout->trims && from(node->first))
        node->high.least = fmaxf(from(node->first)->line.least + 2 * layout->padding.y, least);
}

/* --- Heights and positions ------------------------------------------------------------------ */

static void trim(StageNode *first, float room, float gap)
{
    StageNode *line = first;
    for (float used = 0; line && used + line->line.least <= room + SLACK; line = next_line(line))
        used += line->line.least + gap;
    for (; line; line = after(line))
        line->is_left_out = true;
}

static void place(StageNode *node, float left, float top, float room)
{
    const StageLayout *layout = &node->layout;
    StageRect *area = &node->area;
    const float most =
        layout->down == STAGE_FILL ? fmaxf(node->high.most, node->high.wanted) : node->high.wanted;
    area->h = fmaxf(fminf(room, most), node->high.least);
    area->x += left + layout->shift.x;
    area->y = top + offset_for(layout->down, room - area->h) + layout->shift.y;
    if (layout->aspect > 0) {
        const float width = fminf(area->w, area->h * layout->aspect);
        *area = stage_rect_around(stage_centre(*area), width, width / layout->aspect);
    }

    StageNode *first = from(node->first);
    const float inner = area->h - 2 * layout->padding.y;
    if (layout->trims)
        trim(first, inner, layout->gap);
    const float spare = first ? share_out(first, NULL, LINE, inner, layout->gap) : 0;
    node->overflow = spare < -SLACK ? -spare : 0;
    float y =
        area->y + layout->padding.y + (is_column(node) ? justified(node, fmaxf(spare, 0)) : 0);
    for (; first; first = next_line(first)) {
        const StageNode *end = next_line(first);
        for (StageNode *child = first; child != end; child = after(child))
            place(child, area->x, y, first->line.size);
        y += first->line.size + layout->gap;
    }
    for (StageNode *child = node->first; child; child = child->next)
        if (child->layout.floats)
            place(child, area->x, area->y, area->h);
}

void layout_tree(StageTree *tree, const StagePicture *picture)
{
    StageNode *root = tree->nodes;
    measure(root, picture, tree->text_scale);
    fit_in(root, picture, 0, (float)picture->size.w / picture->pen.scale);
    root->high.least = 0;
    place(root, 0, 0, (float)picture->size.h / picture->pen.scale);
}
