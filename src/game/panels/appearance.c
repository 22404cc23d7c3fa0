/* Felts, card backs and chips. Those not yet earned in the career are shown locked. */
#include "career/rooms.h"
#include "game/panels/column.h"
#include "game/scene/drawing/card_sprite.h"
#include "game/scene/drawing/thumbnails.h"
#include "game/screen/placed.h"

static const float TILE_MARGIN = 5;

typedef struct {
    RewardKind kind;
    SettingId setting;
    const char *(*name)(int32_t number);
    void (*draw)(StagePicture *picture, StageRect area, int32_t number);
} Shelf;

static const Shelf FELTS = {REWARD_KIND_FELT, SETTING_FELT, look_felt_name, thumbnail_felt};
static const Shelf BACKS = {REWARD_KIND_BACK, SETTING_BACK, look_back_name, thumbnail_back};
static const Shelf CHIPS = {REWARD_KIND_CHIPS, SETTING_CHIPS, look_chips_name, thumbnail_chips};

static Words how_to_earn(Reward reward)
{
    const Room *room = room_info(room_of_reward(reward));
    return words(room->felt == reward
                     /* TRANSLATORS: a reward, such as "Olive felt", and a room. */
                     ? _("%s: earned in the career, for every goal in %s.")
                     : _("%s: earned in the career, for a goal in %s."),
                 _(reward_info(reward)->name), _(room->name));
}

static void draw_tile(Frame *frame, StageRect area, const Shelf *shelf, int32_t number)
{
    const Reward reward = look_reward(shelf->kind, number);
    const bool is_chosen = shell_setting(frame->shell, shelf->setting) == number;
    const bool is_locked = !is_chosen && !rewards_have(frame->shell->earned, reward);
    const StageName control = stage_name("%s %s", setting_key(shelf->setting), shelf->name(number));
    const Words why_not = is_locked ? how_to_earn(reward) : (Words){{0}};
    Button button = button_for_setting(frame, shelf->setting, number);
    button.name = control.text;
    button.style = is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN;
    button.why_not = why_not.text;
    widget_tile(frame, area, button);

    shelf->draw(frame->picture, stage_grow(area, -TILE_MARGIN), number);
    if (!is_locked)
        return;
    stage_box(frame->picture, area,
              (StageBox){.radius = WIDGET_RADIUS, .fill = stage_fade(COLOR_PANEL, 0.4F)});
    const StageRect badge = {area.x + area.w - 27, area.y + area.h - 27, 26, 26};
    stage_box(frame->picture, badge, (StageBox){.radius = 99, .fill = COLOR_PLATE});
    stage_image(frame->picture, art_icon("lock").text, stage_grow(badge, -5), COLOR_TEXT);
}

static void draw_row(Column *column, const Shelf *shelf, int32_t first, int32_t end, float height)
{
    const StageRect row = column_row(column, height);
    for (int32_t number = first; number < end; number++)
        draw_tile(column->frame, part_of(row, number - first, end - first), shelf, number);
}

static void draw(Column *column)
{
    static const BjRank RANKS[BJ_SUITS] = {BJ_JACK, BJ_SEVEN, BJ_QUEEN, BJ_ACE};
    Frame *frame = column->frame;
    column_heading(column, "Felt");
    draw_row(column, &FELTS, 0, LOOK_FREE_FELTS, 52);
    draw_row(column, &FELTS, LOOK_FREE_FELTS, LOOK_FELTS, 52);
    column_heading(column, "Card backs");
    draw_row(column, &BACKS, 0, LOOK_BACKS, 78);
    column_heading(column, "Chips");
    draw_row(column, &CHIPS, 0, LOOK_CHIP_SETS, 72);
    column_text(column, "Point at a locked one to see how it is earned.", COLOR_DIM);
    widget_switch(frame, column_row(column, 44), "Four-colour deck", SETTING_FOUR_COLOUR);
    const StageRect row = column_row(column, 116);
    for (BjSuit suit = BJ_CLUBS; suit <= BJ_SPADES; suit++)
        card_draw_flat(frame->picture, bj_card(RANKS[suit], suit),
                       stage_centre(part_of(row, (int32_t)suit, BJ_SUITS)), 80,
                       settings_look(&frame->shell->settings));
}

static void read_rewards(PanelContext *ctx)
{
    ctx->shell->earned = slots_rewards(&ctx->shell->slots);
}

const Panel APPEARANCE_PANEL = {.title = "Appearance",
                                .parent = &MENU_PANEL,
                                .open = read_rewards,
                                .refresh = read_rewards,
                                .draw = draw};
