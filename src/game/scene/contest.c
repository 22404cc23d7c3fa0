#include "game/scene/contest.h"

Contest contest_of(const BjStandings *standings, const Contestant *contestants)
{
    const BjTournamentSettings *settings = &standings->settings;
    Contest contest = {.company.players = settings->players,
                       .first = (uint8_t)((settings->players - settings->people) / 2),
                       .target = *standings,
                       .shown = *standings};
    for (int32_t player = 0; player < settings->players; player++) {
        const int32_t place = contest_place(&contest, player);
        if (player < settings->people)
            contest.company.people |= (uint8_t)(1 << place);
        contest.seats[place] = (ContestSeat){contestants[player], standings->players[player].chips,
                                             .is_out = standings->players[player].out_round > 0};
    }
    contest.turn = contest_place(&contest, standings->turn);
    contest_begin_round(&contest, standings->round, standings->button, (StageTween){0});
    return contest;
}

int32_t contest_place(const Contest *contest, int32_t player)
{
    const int32_t players = contest->company.players, place = player + contest->first;
    return player == BJ_NOBODY ? NO_PLACE : place < players ? place : place - players;
}

uint8_t contest_player(const Contest *contest, int32_t place)
{
    const int32_t players = contest->company.players;
    return (uint8_t)((place - contest->first + players) % players);
}

void contest_begin_round(Contest *contest, uint8_t round, uint8_t button, StageTween tween)
{
    const BjTournamentSettings *settings = &contest->target.settings;
    contest->round = round;
    contest->button_before = contest->button;
    contest->button = contest_place(contest, button);
    contest->was_decisive = contest->is_decisive;
    contest->is_decisive = round == settings->rounds || settings->cuts[round];
    contest->button_tween = contest->dimming = tween;
    for (ContestSeat *seat = contest->seats; seat < contest->seats + PLACES; seat++)
        seat->mood = PORTRAIT_PLAIN;
}

bool standings_let_through(const BjStandings *standings, int32_t player)
{
    const uint8_t place = standings->players[player].place;
    return place > 0 && place <= standings->settings.advance;
}

bool standings_knock_out(const BjStandings *standings, int32_t player)
{
    return standings->players[player].place > standings->settings.advance;
}

int32_t standings_survivors(const BjStandings *standings)
{
    int32_t count = 0;
    for (int32_t player = 0; player < standings->settings.players; player++)
        count += standings->players[player].out_round == 0;
    return count;
}

uint8_t standings_ranked(const BjStandings *standings, int32_t rank)
{
    uint8_t player = 0;
    while (player + 1 < standings->settings.players && standings->players[player].rank != rank)
        player++;
    return player;
}
