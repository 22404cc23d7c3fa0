/* Felts, card backs and chips. Those not yet earned in the career are shown locked. */
#include "career/rooms.h"
#include "game/panels/parts.h"
#include "game/scene/drawing/card_sprite.h"
#include "game/scene/drawing/thumbnails.h"

typedef struct {
    RewardKind kind;
    SettingId setting;
    const char *(*name)(int32_t number);
    void (*describe)(StagePicture *picture, StageRect area, int32_t number);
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

typedef struct {
    const Shelf *shelf;
    int32_t number;
} Sample;

static void paint_sample(StagePicture *picture, StageRect area, const void *data)
{
    const Sample *sample = data;
    sample->shelf->describe(picture, area, sample->number);
}

static void add_sample(StageNode *row, const Shelf *shelf, int32_t number)
{
    const Frame *frame = frame_of(row);
    const Reward reward = look_reward(shelf->kind, number);
    const bool is_chosen = shell_setting(frame->shell, shelf->setting) == number;
    const bool is_locked = !is_chosen && !rewards_have(frame->shell->earned, reward);
    const StageName control = stage_name("%s %s", setting_key(shelf->setting), shelf->name(number));
    const Words why_not = is_locked ? how_to_earn(reward) : (Words){{0}};
    Button button = button_for_setting(frame, shelf->setting, number);
    button.name = control.text;
    button.spoken = _(shelf->name(number));
    button.style = is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN;
    button.why_not = why_not.text;
    StageNode *tile = add_tile(row, button);
    tile->role = STAGE_ROLE_OPTION;
    tile->layout = (StageLayout){.padding = {5, 5}, .grow = 1};

    const Sample sample = {shelf, number};
    stage_add(tile, (StageNode){.layout.grow = 1,
                                STAGE_PAINT(paint_sample, sample),
                                .box.fill = is_locked ? stage_fade(COLOR_PANEL, 0.4F) : 0});
    StageNode *badge = stage_add(
        tile,
        (StageNode){
            .is_left_out = !is_locked && !is_chosen,
            .layout = {.padding = {5, 5}, .across = STAGE_END, .down = STAGE_END, .floats = true},
            .box = {.radius = 99, .fill = COLOR_PLATE}});
    add_icon(badge, is_locked ? "lock" : "check", 16 / frame->text_scale,
             is_locked ? COLOR_TEXT : COLOR_GOLD_LIGHT);
}

static void add_shelf(StageNode *parent, const Shelf *shelf, int32_t first, int32_t end,
                      float height)
{
    StageNode *row = add_row(parent, WIDGET_GAP);
    row->layout.height = height;
    for (int32_t number = first; number < end; number++)
        add_sample(row, shelf, number);
}

static void paint_suits(StagePicture *picture, StageRect area, const void *look)
{
    static const BjRank RANKS[BJ_SUITS] = {BJ_JACK, BJ_SEVEN, BJ_QUEEN, BJ_ACE};
    for (BjSuit suit = BJ_CLUBS; suit <= BJ_SPADES; suit++)
        card_draw_flat(
            picture, bj_card(RANKS[suit], suit),
            (StagePoint){area.x + area.w * ((float)suit + 0.5F) / BJ_SUITS, stage_centre(area).y},
            area.h / CARD_ASPECT, *(const Look *)look);
}

static void describe(PanelContext *ctx, StageNode *body)
{
    /* TRANSLATORS: the cloth on the table. */
    StageNode *felts = add_section(body, _("Felt"));
    add_shelf(felts, &FELTS, 0, LOOK_FREE_FELTS, 52);
    add_shelf(felts, &FELTS, LOOK_FREE_FELTS, LOOK_FELTS, 52);
    add_shelf(add_section(body, _("Card backs")), &BACKS, 0, LOOK_BACKS, 78);
    add_shelf(add_section(body, _("Chips")), &CHIPS, 0, LOOK_CHIP_SETS, 72);
    add_prose(body, _("Choose a locked one to see how it is earned."), COLOR_DIM);
    add_switch(body, _("Four-colour deck"), SETTING_FOUR_COLOUR);
    const Look look = settings_look(&ctx->shell->settings);
    stage_add(body, (StageNode){.layout = {.height = 80, .most_height = 116, .grow = 1},
                                STAGE_PAINT(paint_suits, look)});
}

static void read_rewards(PanelContext *ctx)
{
    ctx->shell->earned = slots_rewards(&ctx->shell->slots);
}

const Panel APPEARANCE_PANEL = {.title = N_("Appearance"),
                                .parent = &MENU_PANEL,
                                .open = read_rewards,
                                .refresh = read_rewards,
                                .describe = describe};
