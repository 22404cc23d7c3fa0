#include "game/panels/parts.h"

static const float LEAST_LABELLED_WIDTH = 490;

Words as_sentence(Words clause)
{
    /* TRANSLATORS: %s is a whole sentence that lacks only its full stop. */
    return words(C_("the end of a sentence", "%s."), clause.text);
}

StageNode *add_prose(StageNode *parent, const char *text, StageColor color)
{
    return add_text(parent, text, body_text(18, color));
}

StageNode *add_note(StageNode *parent, const char *text)
{
    return add_text(parent, text, body_text(16, COLOR_DIM));
}

StageNode *add_fault(StageNode *parent, const char *text)
{
    StageNode *fault = add_prose(parent, text, COLOR_BAD);
    fault->role = STAGE_ROLE_STATUS;
    return fault;
}

StageNode *add_table_name(StageNode *parent, const char *name, StageTextStyle style)
{
    StageNode *line = add_line(parent, words_of_table(name).text, style);
    line->is_verbatim = !bj_builtin_table_named(name);
    return line;
}

StageNode *add_section(StageNode *parent, const char *heading)
{
    StageNode *section = add_column(parent, 6);
    add_heading(section, heading, bold_text(18, COLOR_GOLD));
    return section;
}

static StageNode *add_group(StageNode *parent)
{
    StageNode *row = add_row(parent, WIDGET_GAP);
    row->role = STAGE_ROLE_GROUP;
    return row;
}

StageNode *add_entry(StageNode *parent, const char *term, const char *meaning, float indent)
{
    StageNode *row = add_group(parent);
    add_text(row, term, bold_text(18, COLOR_GOLD))->layout =
        (StageLayout){.width = indent, .down = STAGE_START};
    add_prose(row, meaning, COLOR_TEXT)->layout =
        (StageLayout){.width = 1, .grow = 1, .down = STAGE_START};
    return row;
}

StageNode *add_reading(StageNode *parent, const char *label, const char *figure, StageColor color)
{
    StageNode *row = add_group(parent);
    add_prose(row, label, COLOR_DIM)->layout.grow = 1;
    add_text(row, figure, flush_right(bold_text(18, color)));
    return row;
}

StageNode *add_labelled(StageNode *parent, const char *label, float indent)
{
    const float rest = LEAST_LABELLED_WIDTH - indent;
    StageNode *row = add_wrap(parent, 4);
    add_prose(row, label, COLOR_TEXT)->layout = (StageLayout){.width = indent, .grow = 1};
    return stage_add(row, (StageNode){.layout = {.width = rest, .grow = rest / indent}});
}

StageNode *with_height(float height, StageNode *buttons)
{
    for (StageNode *button = buttons->first; button; button = button->next) {
        button->layout.height = height;
        button->layout.padding.x = 4;
    }
    return buttons;
}

StageNode *add_link(StageNode *parent, Button button, const char *about)
{
    const StageColor ink = button_ink(&button);
    const bool is_off = ink == COLOR_FAINT;
    StageNode *tile = add_tile(parent, button);
    tile->layout =
        (StageLayout){.padding = {18, 4}, .justify = STAGE_MIDDLE, .most_height = 92, .grow = 1};
    StageNode *line = add_wrap(tile, 4);
    add_text(line, button.label, bold_text(21, ink))->layout.grow = 1;
    add_text(line, button.detail, bold_text(17, is_off ? ink : COLOR_GOLD));
    add_text(tile, about, body_text(17, is_off ? ink : COLOR_DIM));
    return tile;
}
