/* The least that can be played. It stands in until table.c replaces it. */
#include "game/modes/tournament/state.h"

#include "game/screen/bar.h"

void table_begin(TournamentPlay *play)
{
    while (tournament_advance(play, 0, NULL))
        continue;
    const BjRules rules = bj_tournament_view(play->shown, 0).table.rules;
    tabletop_show_empty(&play->table.top, play->shell, &rules);
}

void table_update(TournamentPlay *play)
{
    (void)play;
}

bool table_take_input(TournamentPlay *play, const StageInput *input)
{
    (void)play, (void)input;
    return false;
}

void table_show(TournamentPlay *play, Showing *showing)
{
    showing->top = &play->table.top;
}

static void make_move(void *state, int32_t move)
{
    TournamentPlay *play = state;
    const Words least = words("%d", bj_tournament_standings(play->shown).least_bet);
    BjResponse response;
    if (!tournament_apply(play, (BjCommand){(BjCommandKind)move, move == BJ_BET ? least.text : NULL}, 0, &response))
        shell_notify(play->shell, words_of_refusal(&response.message).text, COLOR_BAD);
    while (tournament_advance(play, 0, NULL))
        continue;
}

void table_describe(TournamentPlay *play, Frame *frame)
{
    const int8_t turn = bj_tournament_turn(play->shown);
    const BjPhase phase = bj_tournament_view(play->shown, 0).table.phase;
    if (turn == BJ_NOBODY || play->is_replay)
        bar_main_button(frame, (Button){play->is_replay ? "Back" : "Results", _("Results"), .handler = tournament_see_end});
    else if (phase == BJ_PHASE_BETTING)
        bar_main_button(frame, (Button){"Bet", C_("a button", "Bet"), .handler = make_move, .value = BJ_BET});
    else
        bar_add(frame, button_for_move(phase == BJ_PHASE_INSURANCE ? BJ_DECLINE : BJ_STAND, make_move));
}

void table_speak(TournamentPlay *play, Message *message)
{
    (void)play, (void)message;
}
