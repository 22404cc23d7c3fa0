/* Keys on the screen, for filling in a field by finger or gamepad. */
#include "game/screen/widgets.h"

#include <ctype.h>

static const float KEY_HEIGHT = 52, GAP = 6, MARGIN = 12, WIDEST = 860;

static void type(void *context, int32_t key)
{
    Shell *shell = context;
    StageField *field = stage_ui_edited(&shell->ui)->field;
    if (!stage_field_key(field, key))
        stage_field_insert(field, (char[]){(char)key, '\0'});
    shell->types_capital = false;
}

static void shift(void *context, int32_t is_on)
{
    ((Shell *)context)->types_capital = is_on;
}

static void put_away(void *context, int32_t enters)
{
    Shell *shell = context;
    const StageControl *field = stage_ui_edited(&shell->ui);
    stage_ui_end_editing(&shell->ui);
    if (enters && !shell->actions[field->value].acts_on_leaving) /* or the shell will do it */
        field->handler(shell, field->value);
}

static void add_key(StageNode *row, Button button, float width)
{
    const Frame *frame = frame_of(row);
    button.handler = button.handler ? button.handler : type;
    button.context = frame->shell;
    button.types = true;
    button.text_size = 22;
    StageNode *key = add_button(row, button);
    key->layout.width = width * (row->parent->layout.width + GAP - 2 * MARGIN) / 11 - GAP;
    key->layout.height = KEY_HEIGHT;
    key->layout.padding.x = 2;
    key->layout.shrinks = true;
}

static StageNode *add_characters(StageNode *keys, const char *characters)
{
    const bool is_capital = frame_of(keys)->shell->types_capital;
    StageNode *row = add_row(keys, GAP);
    for (const char *at = characters; *at; at++) {
        const char label[] = {(char)(is_capital ? toupper(*at) : *at), '\0'};
        add_key(row,
                (Button){stage_name("Type %c", *at).text, label, .value = label[0],
                         .is_default = *at == '1'},
                1);
    }
    return row;
}

static void add_last_row(StageNode *keys)
{
    const bool is_capital = frame_of(keys)->shell->types_capital;
    StageNode *row = add_row(keys, GAP);
    /* TRANSLATORS: this and the next few are keys of a keyboard on the screen. */
    add_key(row,
            (Button){"Type capital", .icon = "shift", .spoken = _("Capital letter"),
                     .handler = shift, .value = !is_capital, .pad = STAGE_PAD_LT,
                     .style = is_capital ? BUTTON_CHOSEN : BUTTON_PLAIN},
            1);
    add_key(row,
            (Button){"Type left", .icon = "left", .spoken = _("Move left"), .value = STAGE_KEY_LEFT,
                     .pad = STAGE_PAD_LB},
            1);
    add_key(row,
            (Button){"Type right", .icon = "right", .spoken = _("Move right"),
                     .value = STAGE_KEY_RIGHT, .pad = STAGE_PAD_RB},
            1);
    add_key(row, (Button){"Type space", C_("key", "Space"), .value = ' ', .pad = STAGE_PAD_Y}, 4);
    add_key(row,
            (Button){"Hide keys", _("Hide keys"), .handler = put_away, .key = STAGE_KEY_ESCAPE}, 2);
    add_key(row,
            (Button){"Type enter", C_("key", "Enter"), .handler = put_away, .value = true,
                     .pad = STAGE_PAD_RT, .style = BUTTON_PRIMARY},
            2);
}

void add_screen_keys(Frame *frame)
{
    const float height = 5 * (KEY_HEIGHT + GAP) - GAP + 2 * MARGIN;
    const bool fits_below = frame->shell->ui.edited_bottom < frame->height - height;
    StageNode *keys = stage_add(
        frame->root, (StageNode){"screen keys", STAGE_ROLE_GROUP, _("Keyboard"), .is_on_top = true,
                                 .layout = {.gap = GAP,
                                            .padding = {MARGIN, MARGIN},
                                            .width = WIDEST,
                                            .height = height,
                                            .across = STAGE_MIDDLE,
                                            .down = fits_below ? STAGE_END : STAGE_START,
                                            .floats = true,
                                            .shrinks = true},
                                 .box = {16, COLOR_WELL, .line = COLOR_EDGE, .line_width = 1.5F}});
    add_key(add_characters(keys, "1234567890"),
            (Button){"Type erase", .icon = "backspace", .spoken = _("Erase"),
                     .value = STAGE_KEY_BACKSPACE, .pad = STAGE_PAD_X},
            1);
    add_characters(keys, "qwertyuiop-");
    add_characters(keys, "asdfghjkl:+");
    add_characters(keys, "zxcvbnm,./=");
    add_last_row(keys);
}
