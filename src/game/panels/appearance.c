#include "game/panels/column.h"
#include "game/scene/card_sprite.h"

static void choice_tile(Frame *frame, StageRect area, SettingId id, int32_t value, const char *name)
{
    const StageName control = stage_name("%s %s", setting_key(id), name);
    Button button = button_for_setting(frame, id, value);
    button.name = control.text;
    button.style = shell_setting(frame->shell, id) == value ? BUTTON_CHOSEN : BUTTON_PLAIN;
    widget_tile(frame, area, button);
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    const Look look = settings_look(&frame->shell->settings);
    column_heading(column, "Felt");
    StageRect row = column_row(column, 76);
    for (int32_t felt = 0; felt < ART_FELTS; felt++) {
        const StageRect area = part_of(row, felt, ART_FELTS);
        const StageColor color = art_felt_color(felt);
        choice_tile(frame, area, SETTING_FELT, felt, art_felt_name(felt));
        stage_box(frame->picture, stage_grow(area, -9),
                  (StageBox){6, color, stage_mix_colors(color, STAGE_BLACK, 0.3F), .blur = 0});
    }
    column_heading(column, "Card backs");
    row = column_row(column, 164);
    for (int32_t back = 0; back < ART_BACKS; back++) {
        const StageRect area = part_of(row, back, ART_BACKS);
        choice_tile(frame, area, SETTING_BACK, back, art_back_name(back));
        card_draw_back(frame->picture, stage_centre(area), 100, (Look){.back = back});
    }
    column_skip(column, 16);
    widget_switch(frame, column_row(column, 44), "Four-colour deck", SETTING_FOUR_COLOUR);
    row = column_row(column, 164);
    for (BjSuit suit = BJ_CLUBS; suit <= BJ_SPADES; suit++) {
        static const BjRank RANKS[BJ_SUITS] = {BJ_JACK, BJ_SEVEN, BJ_QUEEN, BJ_ACE};
        const StagePoint at = stage_centre(part_of(row, (int32_t)suit, BJ_SUITS));
        card_draw(frame->picture, bj_card(RANKS[suit], suit), (CardMoment){.pose = {at, 108, 0, 1}},
                  108, look);
    }
}

const Panel APPEARANCE_PANEL = {.title = "Appearance", .parent = &MENU_PANEL, .draw = draw};
