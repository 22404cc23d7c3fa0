#include "game/play/betting.h"

static int32_t within_limits(const BjView *view, int64_t bet)
{
    const int64_t affordable = view->funds / BJ_TENTHS_PER_CHIP;
    const int64_t most = affordable < view->rules.max_bet ? affordable : view->rules.max_bet;
    if (bet > most)
        bet = most;
    return bet < view->rules.min_bet ? view->rules.min_bet : (int32_t)bet;
}

void betting_set(LiveTable *live, int32_t chips)
{
    live->betting = (Betting){.chips = chips};
}

void betting_reset(LiveTable *live)
{
    const int32_t fixed = live->style.fixed_bet;
    betting_set(live,
                fixed ? fixed : within_limits(live_view(live), session_last_bet(live->session)));
}

Words betting_text(const LiveTable *live)
{
    return words("%d", live->betting.chips);
}

static Words why_not_bet(const LiveTable *live, int32_t chips)
{
    BjMessage why = {{0}};
    const Words amount = words("%d", chips);
    const BjError error =
        bj_table_check(session_table(live->session), (BjCommand){BJ_BET, amount.text}, &why);
    return words("%s", error == BJ_OK ? "" : why.text);
}

Words betting_why_not_deal(const LiveTable *live)
{
    return live->betting.chips == 0 ? words("Click a chip to place a bet first.")
                                    : why_not_bet(live, live->betting.chips);
}

/* A chip that would pass the limit tops the bet up to it, so only a full bet refuses one. */
Words betting_why_not_add(const LiveTable *live, int32_t chips)
{
    const bool has_room = bj_moves_have(live_view(live)->legal, BJ_BET) &&
                          live->betting.chips < within_limits(live_view(live), BJ_MAX_BET);
    return has_room ? (Words){{0}} : why_not_bet(live, live->betting.chips + chips);
}

static void change_bet(LiveTable *live, int32_t chips)
{
    if (chips != live->betting.chips)
        shell_play_sound(live->shell, SOUND_CHIP);
    betting_set(live, chips);
}

void betting_add(void *table, int32_t chips)
{
    LiveTable *live = table;
    const int32_t most = within_limits(live_view(live), BJ_MAX_BET);
    change_bet(live, live->betting.chips + chips < most ? live->betting.chips + chips : most);
}

void betting_clear(void *table, int32_t unused)
{
    (void)unused;
    change_bet(table, 0);
}

/* Digits run together into a number. One past the limit stands as typed, for Deal to refuse. */
static void type_digit(LiveTable *live, int32_t digit)
{
    const int32_t so_far = live->betting.typing ? live->betting.chips : 0;
    if (so_far <= BJ_MAX_BET)
        change_bet(live, so_far * 10 + digit);
    live->betting.typing = true;
}

bool betting_take_input(LiveTable *live, const StageInput *input)
{
    const StageKey key = input->kind == STAGE_INPUT_KEY ? input->key : STAGE_KEY_NONE;
    if (input->kind == STAGE_INPUT_TYPED && input->text[0] >= '0' && input->text[0] <= '9') {
        type_digit(live, input->text[0] - '0');
    } else if (key == STAGE_KEY_BACKSPACE) {
        change_bet(live, live->betting.chips / 10);
        live->betting.typing = true;
    } else if (key == STAGE_KEY_UP || key == STAGE_KEY_RIGHT) {
        change_bet(live, within_limits(live_view(live), live->betting.chips + 1));
    } else if (key == STAGE_KEY_DOWN || key == STAGE_KEY_LEFT) {
        change_bet(live, within_limits(live_view(live), live->betting.chips - 1));
    } else {
        return false;
    }
    return true;
}

void betting_attend(LiveTable *live)
{
    const BjView *view = live_view(live);
    if (view->phase != BJ_PHASE_BETTING)
        return;
    const int32_t chips = bj_moves_have(view->legal, BJ_BET) ? live->betting.chips : 0;
    scene_offer_bet(&live->top.scene, (BjTenths)chips * BJ_TENTHS_PER_CHIP);
}
