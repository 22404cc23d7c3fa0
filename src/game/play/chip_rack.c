#include "game/play/controls.h"

#include "game/play/betting.h"
#include "game/screen/bar.h"
#include "game/screen/glyphs.h"

static const float CHIP_SIZE = 60;

static void add_to_chosen(void *table, int32_t chips)
{
    LiveTable *live = table;
    live->betting.chip = chips;
    betting_add(live, live->betting.chosen, chips);
}

static void drop_chip(void *table, int32_t chips, const int32_t *circle)
{
    LiveTable *live = table;
    if (!circle)
        return;
    live->betting.chip = chips;
    betting_add(live, *circle, chips);
}

static void undo(void *table, int32_t unused)
{
    (void)unused;
    betting_undo(table);
}

static void clear(void *table, int32_t unused)
{
    (void)unused;
    LiveTable *live = table;
    betting_change(live, &(BjBets){0});
    live->betting.chosen = circle_spot(live->betting.chosen) * CIRCLES_PER_SPOT;
}

/* A chip stays enabled while any circle has room, since it can be dragged there. */
static Words why_not_use(const void *table, int32_t chips)
{
    const LiveTable *live = table;
    for (Circle circle = 0; circle < CIRCLES; circle++)
        if (circle_exists(&live_view(live)->rules, circle) && betting_has_room(live, circle))
            return (Words){{0}};
    return betting_why_not_add(live, live->betting.chosen, chips);
}

static void paint_ring(StagePicture *picture, StageRect area, const void *data)
{
    (void)data;
    stage_box(picture, stage_grow(area, 2.5F),
              (StageBox){.radius = area.w / 2 + 2.5F, .line = COLOR_GOLD_LIGHT, .line_width = 2});
}

static void add_chip(Frame *frame, const ChipRack *rack, BjTenths value)
{
    const int32_t chips = (int32_t)(value / BJ_TENTHS_PER_CHIP);
    const Words why_not = rack->why_not(frame->owner, chips);
    const StageName name = stage_name("Chip %d", chips);
    const Words spoken = words(_("Add %s to the bet"), words_of_count(chips).text);
    const Button button = {name.text,
                           .spoken = spoken.text,
                           .handler = rack->add,
                           .value = chips,
                           .why_not = why_not.text,
                           .waiting = rack->is_waiting,
                           .drop = rack->is_waiting ? NULL : rack->drop};
    const StageControlState state = button_state(frame, &button);
    StageNode *chip = add_control(frame->moves, &button);
    chip->layout = (StageLayout){.width = 1,
                                 .most_width = frame->moves->layout.height + 4,
                                 .grow = 1,
                                 .aspect = 1,
                                 .height = 1};
    chip->box.radius = CHIP_SIZE;

    StageNode *face = stage_add(
        chip, (StageNode){.layout = {.shift.y = state.pressed   ? 1
                                                : state.hovered ? -4
                                                                : 0,
                                     .floats = true},
                          .image = art_chip_top(value, settings_look(&frame->shell->settings)).text,
                          .style.color = why_not.text[0] ? 0xFF5A5A5AU : STAGE_WHITE});
    if (chips == rack->ringed)
        face->paint = paint_ring;
    if (chips == rack->ringed && rack->has_pad)
        pin_glyph(chip, STAGE_PAD_UP, STAGE_MIDDLE);
    if (state.dragged)
        chip_rack_hold(frame, value, state.pointer);
}

static void add_buttons(const LiveTable *live, Frame *frame)
{
    const bool waiting = !live_is_idle(live);
    const bool is_empty =
        bj_bets_total(&live->betting.bets) == 0 || !bj_moves_have(live_view(live)->legal, BJ_BET);
    StageNode *row = add_row(frame->moves, 6);
    row->layout.down = STAGE_MIDDLE;
    row->layout.padding.x = 2;
    add_button(row, (Button){"Undo", .icon = "undo", .spoken = _("Undo"), .handler = undo,
                             .key = 'u', .waiting = waiting,
                             .why_not = live->betting.step_count
                                            ? NULL
                                            : _("There is no change of bet to undo.")});
    /* TRANSLATORS: a button that takes the bet back. */
    add_button(row, (Button){"Clear", _("Clear"), .text_size = 18, .handler = clear, .key = 'c',
                             .pad = STAGE_PAD_VIEW,
                             .why_not = is_empty && !live->betting.typing.text[0]
                                            ? _("There is no bet to clear.")
                                            : NULL,
                             .waiting = waiting})
        ->layout.width = 76;
}

static void add_shoulder(Frame *frame, const ChipRack *rack, StageKey button)
{
    StageNode *glyph = add_glyph(frame->moves, button);
    glyph->is_inert = true;
    glyph->faded = rack->has_pad ? 0 : 0.8F;
}

void chip_rack_hold(Frame *frame, BjTenths value, StagePoint at)
{
    stage_add(
        frame->root,
        (StageNode){.is_on_top = true,
                    .layout = {.width = CHIP_SIZE,
                               .height = CHIP_SIZE,
                               .across = STAGE_START,
                               .down = STAGE_START,
                               .shift = {at.x - CHIP_SIZE / 2, at.y - CHIP_SIZE / 2},
                               .floats = true},
                    .image = art_chip_top(value, settings_look(&frame->shell->settings)).text});
}

void chip_rack_add(Frame *frame, const ChipRack *rack)
{
    const BjTenths most = (BjTenths)rack->largest * BJ_TENTHS_PER_CHIP;
    const bool shows_shoulders = frame->shell->ui.device == STAGE_PAD;
    if (shows_shoulders)
        add_shoulder(frame, rack, STAGE_PAD_LB);
    for (int32_t i = 0; i < ART_CHIP_VALUES; i++)
        if (art_chip_value(i) >= BJ_TENTHS_PER_CHIP && art_chip_value(i) <= most)
            add_chip(frame, rack, art_chip_value(i));
    if (shows_shoulders)
        add_shoulder(frame, rack, STAGE_PAD_RB);
}

void chip_rack_describe(LiveTable *live, Frame *frame)
{
    const BjRules *rules = &live_view(live)->rules;
    const bool has_pad = betting_has_pad(live);
    chip_rack_add(frame,
                  &(ChipRack){rules->max_bet,
                              has_pad || circles_are_several(rules) ? live->betting.chip : 0,
                              has_pad, !live_is_idle(live), add_to_chosen, drop_chip, why_not_use});
    add_buttons(live, frame);
}
