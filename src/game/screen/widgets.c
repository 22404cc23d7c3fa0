#include "game/screen/widgets.h"

#include <math.h>
#include <string.h>

static const float GAP = 8;
static const float ICON_SIZE = 24;
static const float TEXT_SIZE = 20;

enum { VALUES_PER_SETTING = 1 << 16 };

static bool is_disabled(const Button *button)
{
    return button->waiting || (button->why_not && button->why_not[0]);
}

/* A chosen button stays highlighted even when it is disabled. */
static bool looks_disabled(const Button *button)
{
    return is_disabled(button) && button->style != BUTTON_CHOSEN;
}

Action widget_action(const Frame *frame, const Button *button)
{
    return (Action){button->handler,        button->context ? button->context : frame->owner,
                    button->value,          button->request,
                    button->secondary,      button->drop,
                    button->acts_on_leaving};
}

StageControlState widget_control(Frame *frame, StageRect area, const Button *button)
{
    Shell *shell = frame->shell;
    if (frame->is_inert)
        return (StageControlState){0};
    const StageControlState state =
        shell_add_control(shell, frame->picture,
                          (StageControl){.name = stage_name("%s", button->name),
                                         .area = area,
                                         .key = button->key,
                                         .disabled = is_disabled(button),
                                         .is_default = button->is_default,
                                         .takes_drops = button->takes_drops},
                          widget_action(frame, button));
    if (state.wants_reason && !button->waiting && shell->tick >= shell->explain_tick)
        frame->why = words("%s", button->why_not);
    if (!is_disabled(button) && strcmp(button->name, frame->lit.text) == 0)
        stage_box(frame->picture, stage_grow(area, 5),
                  (StageBox){.radius = WIDGET_RADIUS + 5, .fill = COLOR_GOLD_LIGHT, .blur = 9});
    return state;
}

void widget_focus_ring(Frame *frame, StageRect area, float radius)
{
    if (frame->shell->ui.keys_in_use)
        stage_box(frame->picture, stage_grow(area, 4),
                  (StageBox){.radius = radius + 4, .line = 0xD8FFFFFFU, .line_width = 2});
}

static StageBox box_for(const Button *button, StageControlState state)
{
    StageBox box = {WIDGET_RADIUS, 0xFF363B39U, 0xFF252928U, .line = 0x26FFFFFFU, .line_width = 1};
    if (looks_disabled(button))
        return (StageBox){WIDGET_RADIUS, 0xFF1A1C1BU, .line = 0x14FFFFFFU, .line_width = 1};
    if (button->style == BUTTON_PRIMARY)
        box = (StageBox){WIDGET_RADIUS, 0xFFF0D68EU, COLOR_GOLD_DARK, .line = 0x50FFFFFFU,
                         .line_width = 1};
    else if (button->style == BUTTON_CHOSEN)
        box = (StageBox){WIDGET_RADIUS, 0xFF3D3620U, 0xFF2E2918U, .line = COLOR_GOLD,
                         .line_width = 1.5F};
    if (state.hovered) {
        const StageColor toward = state.pressed ? STAGE_BLACK : STAGE_WHITE;
        box.fill = stage_mix_colors(box.fill, toward, state.pressed ? 0.3F : 0.13F);
        box.fill_bottom = stage_mix_colors(box.fill_bottom, toward, 0.1F);
    }
    return box;
}

StageControlState widget_tile(Frame *frame, StageRect area, Button button)
{
    const StageControlState state = widget_control(frame, area, &button);
    if (button.style != BUTTON_BARE || state.hovered)
        stage_box(frame->picture, area, box_for(&button, state));
    if (state.focused)
        widget_focus_ring(frame, area, WIDGET_RADIUS);
    return state;
}

static StageColor ink_for(const Button *button)
{
    if (looks_disabled(button))
        return COLOR_FAINT;
    return button->style == BUTTON_PRIMARY  ? COLOR_INK
           : button->style == BUTTON_CHOSEN ? COLOR_GOLD_LIGHT
                                            : COLOR_TEXT;
}

void widget_button(Frame *frame, StageRect area, Button button)
{
    StagePicture *picture = frame->picture;
    const StageControlState state = widget_tile(frame, area, button);
    const StageColor ink = ink_for(&button);
    const bool in_footroom =
        area.y >= frame_floor(frame) && area.y < frame_floor(frame) + frame->footroom;
    const float zoom = in_footroom ? FOOTROOM_ZOOM : 1;
    const float icon = ICON_SIZE * zoom;
    const bool has_detail = button.detail && button.detail[0];
    StagePoint at = stage_centre(area);
    at.y += state.pressed ? 1.5F : 0;
    if (has_detail) {
        const bool coloured = button.detail_color && button.style != BUTTON_PRIMARY;
        stage_text(
            picture, button.detail, (StagePoint){at.x, at.y + 13 * zoom},
            centred(within(area.w - GAP, bold_text(16 * zoom, coloured ? button.detail_color
                                                                       : stage_fade(ink, 0.7F)))));
        at.y -= 10 * zoom;
    }

    const StageTextStyle style = within(
        area.w - GAP, bold_text((button.text_size > 0 ? button.text_size : TEXT_SIZE) * zoom, ink));
    const char *label = button.label ? button.label : "";
    const float label_width = fminf(stage_text_width(picture, label, style), style.width);
    const float icon_width = !button.icon ? 0 : icon + (label[0] ? GAP : 0);
    const float left = at.x - (icon_width + label_width) / 2;
    if (button.icon)
        stage_image(picture, art_icon(button.icon).text,
                    (StageRect){left, at.y - icon / 2, icon, icon}, ink);
    stage_text(picture, label, (StagePoint){left + icon_width, at.y}, style);
}

StageRect part_of(StageRect row, int32_t index, int32_t count)
{
    const float pitch = (row.w + GAP) / (float)count;
    return (StageRect){row.x + pitch * (float)index, row.y, pitch - GAP, row.h};
}

void widget_choice(Frame *frame, StageRect area, const Choice *choice)
{
    int32_t count = 0;
    while (count < MOST_OPTIONS && choice->options[count])
        count++;
    for (int32_t i = 0; i < count; i++)
        widget_button(frame, part_of(area, i, count),
                      (Button){.name = stage_name("%s %s", choice->name, choice->options[i]).text,
                               .label = choice->labels[i] ? choice->labels[i] : choice->options[i],
                               .style = i == choice->chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                               .text_size = 18,
                               .handler = choice->handler,
                               .context = choice->context,
                               .value = choice->first_value + i});
}

static void change_setting(void *context, int32_t packed)
{
    shell_set(context, (SettingId)(packed / VALUES_PER_SETTING), packed % VALUES_PER_SETTING);
    shell_play_sound(context, SOUND_CLICK);
}

Button button_for_setting(const Frame *frame, SettingId id, int32_t value)
{
    return (Button){.name = setting_key(id),
                    .handler = change_setting,
                    .context = frame->shell,
                    .value = (int32_t)id * VALUES_PER_SETTING + value};
}

void widget_setting(Frame *frame, StageRect area, SettingId id, int32_t first, Choice choice)
{
    const Button button = button_for_setting(frame, id, first);
    choice.name = button.name;
    choice.chosen = shell_setting(frame->shell, id) - first;
    choice.handler = button.handler;
    choice.context = button.context;
    choice.first_value = button.value;
    widget_choice(frame, area, &choice);
}

void widget_switch(Frame *frame, StageRect area, const char *label, SettingId id)
{
    const bool on = shell_setting(frame->shell, id) != 0;
    Button button = button_for_setting(frame, id, !on);
    button.style = BUTTON_BARE;
    widget_tile(frame, (StageRect){area.x - GAP, area.y, area.w + 2 * GAP, area.h}, button);

    const float middle = stage_centre(area).y;
    const StageRect track = {area.x + area.w - 50, middle - 14, 50, 28};
    stage_text(frame->picture, label, (StagePoint){area.x, middle}, body_text(19, COLOR_TEXT));
    stage_box(frame->picture, track,
              (StageBox){.radius = 14, .fill = on ? COLOR_GOLD_DARK : 0xFF454B49U});
    stage_box(frame->picture, (StageRect){track.x + (on ? 25.0F : 3.0F), track.y + 3, 22, 22},
              (StageBox){.radius = 11, .fill = COLOR_TEXT});
}
