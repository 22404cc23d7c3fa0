#include "game/betting.h"

#include "game/coaching.h"
#include "game/panels/panel.h"
#include "game/scene/theme.h"

static int32_t within_limits(const BjView *view, int64_t bet)
{
    const int64_t affordable = view->funds / BJ_TENTHS_PER_CHIP;
    const int64_t most = affordable < view->rules.max_bet ? affordable : view->rules.max_bet;
    if (bet > most)
        bet = most;
    return bet < view->rules.min_bet ? view->rules.min_bet : (int32_t)bet;
}

void betting_reset(Game *game)
{
    game->bet = within_limits(&game->live.view, session_last_bet(game->session));
    game->typing_bet = false;
}

bool betting_send(Game *game, BjCommand command)
{
    const BjPhase before = game->live.view.phase;
    const bool could_bet = bj_moves_have(game->live.view.legal, BJ_BET);
    BjResponse response;
    if (!session_apply(game->session, command, &response)) {
        game_notify(game, response.message.text, COLOR_BAD);
        return false;
    }
    if (game->mode != MODE_LIVE)
        game_enter(game, MODE_LIVE);
    game->moment = ++game->moments;
    game_animate(game, &response);
    if (command.kind != BJ_BUYIN || !could_bet)
        betting_reset(game);
    if (response.view.phase != before || command.kind == BJ_BET)
        stage_ui_reset_focus(&game->ui);
    game->reviewing.may_be_waiting = true;
    game->panels.stale = true;
    coaching_prepare(game);
    return true;
}

bool betting_is_open(const Game *game)
{
    return game->mode == MODE_LIVE && game->live.view.phase == BJ_PHASE_BETTING &&
           game_is_calm(game) && !coaching_is_quizzing(game) && game->trouble.kind == FAILURE_NONE;
}

static Words why_not_bet(const Game *game, int32_t chips)
{
    BjMessage why = {{0}};
    const Words amount = words("%d", chips);
    const BjError error =
        bj_table_check(session_table(game->session), (BjCommand){BJ_BET, amount.text}, &why);
    return words("%s", error == BJ_OK ? "" : why.text);
}

Words betting_why_not_deal(const Game *game)
{
    return game->bet == 0 ? words("Click a chip to place a bet first.")
                          : why_not_bet(game, game->bet);
}

/* A chip that would pass the limit tops the bet up to it, so only a full bet refuses one. */
Words betting_why_not_add(const Game *game, int32_t chips)
{
    const bool has_room = bj_moves_have(game->live.view.legal, BJ_BET) &&
                          game->bet < within_limits(&game->live.view, BJ_MAX_BET);
    return has_room ? (Words){{0}} : why_not_bet(game, game->bet + chips);
}

static void set_bet(Game *game, int32_t bet)
{
    if (bet != game->bet)
        game_play_sound(game, SOUND_CHIP);
    game->bet = bet;
    game->typing_bet = false;
}

void betting_add(void *context, int32_t chips)
{
    Game *game = context;
    const int32_t most = within_limits(&game->live.view, BJ_MAX_BET);
    set_bet(game, game->bet + chips < most ? game->bet + chips : most);
}

void betting_clear(void *context, int32_t unused)
{
    (void)unused;
    set_bet(context, 0);
}

void betting_deal(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    if (!coaching_starts_quiz(game))
        betting_send(game, (BjCommand){BJ_BET, words("%d", game->bet).text});
}

void betting_play(void *context, int32_t move)
{
    Game *game = context;
    if (coaching_warns(game, (BjCommandKind)move))
        return;
    const Decision decision = {game->moment, *session_coach(game->session), game->live.view,
                               (BjCommandKind)move};
    if (betting_send(game, (BjCommand){.kind = decision.move}))
        coaching_judge(game, &decision);
}

/* Digits run together into a number. One past the limit stands as typed, for Deal to refuse. */
static void type_digit(Game *game, int32_t digit)
{
    const int32_t so_far = game->typing_bet ? game->bet : 0;
    if (so_far <= BJ_MAX_BET)
        set_bet(game, so_far * 10 + digit);
    game->typing_bet = true;
}

void betting_take_key(Game *game, const StageInput *input)
{
    const StageKey key = input->key;
    if (key >= '0' && key <= '9' && !input->repeated) {
        type_digit(game, key - '0');
    } else if (key == STAGE_KEY_BACKSPACE) {
        set_bet(game, game->bet / 10);
        game->typing_bet = true;
    } else if (key == STAGE_KEY_UP || key == STAGE_KEY_RIGHT) {
        set_bet(game, within_limits(&game->live.view, game->bet + 1));
    } else if (key == STAGE_KEY_DOWN || key == STAGE_KEY_LEFT) {
        set_bet(game, within_limits(&game->live.view, game->bet - 1));
    }
}

void betting_attend(Game *game)
{
    const BjView *view = &game->live.view;
    if (view->phase != BJ_PHASE_BETTING || game->trouble.kind != FAILURE_NONE)
        return;
    const bool can_bet = bj_moves_have(view->legal, BJ_BET);
    scene_offer_bet(&game->live, can_bet ? (BjTenths)game->bet * BJ_TENTHS_PER_CHIP : 0);
    if (!can_bet && game->panels.buy_in.offered_moment != game->moment) {
        game->panels.buy_in.offered_moment = game->moment;
        panels_open(game, PANEL_BUY_IN);
    }
}
