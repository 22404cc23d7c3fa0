#include "analysis/tournament/bets.h"

#include "analysis/tournament/forecast.h"
#include "analysis/tournament/habits.h"
#include "analysis/tournament/marks.h"

#include <stddef.h>
#include <string.h>

/* The strongest rivals keep their habit until no more than this many rounds follow. */
enum { CLOSING_ROUNDS = 2 };

/* With this many rounds to follow, the others' bets are no guide, and playouts are long. */
enum { FAR_FROM_THE_END = 12 };

/* At a cut a forecast sees only that round, so the bet that looks further is given this start. */
static const float PACING_BONUS = 0.03F;

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* In a decisive round: both the high and the low if one bet takes them, and otherwise one. */
static int64_t sharp_bet(const Contest *contest, uint8_t player)
{
    const uint8_t places = safe_places(contest);
    const int64_t least = contest->rules.min_bet, most = contest_most_bet(contest, player);
    const int64_t high = high_bet(contest, player, places), low = low_bet(contest, player, places);
    if (high <= low)
        return (high + low) / 2 < most && is_final(contest) ? (high + low) / 2 : high;
    const BjTenths behind = shortfall(contest, player, places);
    if (low >= least && (high > most || (behind <= 0 && !is_final(contest))))
        return low;
    if (high <= most)
        return high;
    const int64_t half = stack_of(contest, player) / 2;
    return half * BJ_TENTHS_PER_CHIP >= behind ? half : most;
}

/* The bet whose win would go through if the bets made so far won too, and then some percent of the
 * limit or of that stack more. */
static int64_t bet_to_get_clear(const Contest *contest, uint8_t player, int64_t percent)
{
    Gains gains = {{0}};
    for (uint8_t other = 0; other < contest->settings.players; other++)
        gains.of[other] = contest->players[other].bet;
    const BjTenths mark = mark_to_reach(contest, player, contest->settings.advance, &gains);
    return bet_to_reach(contest, player, mark) +
           smaller(contest->rules.max_bet, mark / BJ_TENTHS_PER_CHIP) * percent / 100;
}

/* A person's bet before the last round: bold until well clear of the field, and then the least. The
 * numbers are those that went through most often on the circuits. */
static int32_t pacing_bet(const Contest *contest, uint8_t player)
{
    const int64_t margin = 10 + 4 * smaller(rounds_left(contest), 10);
    const int64_t bet = bet_to_get_clear(contest, player, margin) * 13 / 10;
    const int64_t half = stack_of(contest, player) / 2;
    return within_limits(contest, player, 7 * bet < 10 * half ? smaller(bet, half) : bet);
}

/* A rival's bet, another person's, or a first guess at the viewer's. */
static int32_t quick_bet(const Situation *situation, uint8_t player)
{
    const Contest *contest = &situation->contest;
    const uint8_t strength =
        is_person(contest, player) ? BJ_MAX_STRENGTH : contest->settings.rivals[player].strength;
    if (strength == BJ_MAX_STRENGTH && is_decisive(contest))
        return within_limits(contest, player, sharp_bet(contest, player));
    if (is_person(contest, player))
        return pacing_bet(contest, player);
    if (strength == BJ_MAX_STRENGTH && rounds_left(contest) <= CLOSING_ROUNDS)
        return within_limits(contest, player, bet_to_get_clear(contest, player, 10));
    if (strength > 1 && is_decisive(contest) &&
        shortfall(contest, player, safe_places(contest)) > 0)
        return within_limits(contest, player, high_bet(contest, player, safe_places(contest)));
    return habitual_bet(situation, player);
}

/* All that a bet depends on, which leaves out the cards. */
static void copy_for_betting(Situation *copy, const Situation *situation)
{
    memcpy(&copy->contest, &situation->contest, offsetof(Contest, round));
    memcpy(copy->last_net, situation->last_net, sizeof copy->last_net);
}

/* Makes the player's bet, and those that are likely to follow it. */
static void foresee_bets(Situation *ahead, const Situation *situation, uint8_t player, int32_t bet)
{
    copy_for_betting(ahead, situation);
    Contest *contest = &ahead->contest;
    contest->players[player].bet = (BjTenths)bet * BJ_TENTHS_PER_CHIP;
    for (uint8_t next = contest_next_in(contest, player); contest->players[next].bet == 0;
         next = contest_next_in(contest, next))
        contest->players[next].bet = (BjTenths)quick_bet(ahead, next) * BJ_TENTHS_PER_CHIP;
}

void bets_add(BetList *bets, const Contest *contest, uint8_t player, int64_t bet)
{
    int32_t held = within_limits(contest, player, bet);
    for (uint8_t i = 0; i < bets->count; i++) {
        const int32_t listed = bets->of[i];
        if (listed == held)
            return;
        if (listed > held) {
            bets->of[i] = held;
            held = listed;
        }
    }
    assert(bets->count < BJ_MAX_CHOICES);
    bets->of[bets->count++] = held;
}

BetList sensible_bets(const Situation *situation, uint8_t player)
{
    const Contest *contest = &situation->contest;
    const uint8_t places = safe_places(contest);
    const int32_t usual = quick_bet(situation, player);
    BetList bets = {.of = {usual}, .count = 1};
    bets_add(&bets, contest, player, 0);
    bets_add(&bets, contest, player, BJ_MAX_BET);
    if (rounds_left(contest) >= FAR_FROM_THE_END && !is_decisive(contest))
        return bets;
    bets_add(&bets, contest, player, stack_of(contest, player) / 2);
    bets_add(&bets, contest, player, named_bet(contest, player, BJ_NAMED_MATCH));

    Situation ahead;
    foresee_bets(&ahead, situation, player, usual);
    bets_add(&bets, contest, player, high_bet(&ahead.contest, player, places));
    bets_add(&bets, contest, player, low_bet(&ahead.contest, player, places));
    if (!is_decisive(contest))
        return bets;
    bets_add(&bets, contest, player, covering_bet(&ahead.contest, player, places));
    /* To get past those who push, or to stay clear of them. */
    const BjTenths mark = contest->players[player].chips + shortfall(contest, player, places);
    const int64_t spare = bet_to_stay_at(contest, player, mark);
    bets_add(&bets, contest, player, spare < 0 ? -spare : spare);
    return bets;
}

/* The sensible bet with the best forecast. */
static int32_t considered_bet(const Situation *situation, uint8_t player)
{
    const Contest *contest = &situation->contest;
    BetList bets = sensible_bets(situation, player);
    const int32_t pacing = is_final(contest) ? 0 : pacing_bet(contest, player);
    bets_add(&bets, contest, player, pacing);
    int32_t best = 0;
    float to_beat = -1;
    for (uint8_t i = 0; i < bets.count; i++) {
        Situation ahead;
        foresee_bets(&ahead, situation, player, bets.of[i]);
        const float worth =
            forecast_bet(&ahead.contest, player) + (bets.of[i] == pacing ? PACING_BONUS : 0);
        if (worth > to_beat + 0.001F) {
            best = bets.of[i];
            to_beat = worth;
        }
    }
    return best;
}

int32_t decide_bet(const Situation *situation, uint8_t player)
{
    const Contest *contest = &situation->contest;
    return player == situation->viewer && is_person(contest, player) && is_decisive(contest)
               ? considered_bet(situation, player)
               : quick_bet(situation, player);
}

static int32_t if_legal(const Contest *contest, uint8_t player, int64_t bet)
{
    return within_limits(contest, player, bet) == bet ? (int32_t)bet : 0;
}

/* The fewest chips that end the round ahead of the leader. */
static BjTenths leaders_mark(const Contest *contest, uint8_t player, uint8_t leader, Gains gains)
{
    return contest->players[leader].chips + gains.of[leader] +
           !contest_wins_tie(contest, player, leader);
}

int32_t named_bet(const Contest *contest, uint8_t player, BjNamedBet name)
{
    const uint8_t leader = (uint8_t)leading_opponent(contest, player, false);
    const int64_t least = contest->rules.min_bet, most = contest_most_bet(contest, player);
    const int64_t leaders_bet = contest->players[leader].bet / BJ_TENTHS_PER_CHIP;
    int64_t bet = 0;
    switch (name) {
    case BJ_NAMED_LEAST:
        bet = least;
        break;
    case BJ_NAMED_MOST:
        bet = most;
        break;
    case BJ_NAMED_MATCH:
        bet = leaders_bet;
        break;
    case BJ_NAMED_LOW:
        bet = bet_to_stay_at(contest, player,
                             leaders_mark(contest, player, leader, gains_if_all_lose(contest)));
        break;
    case BJ_NAMED_HIGH:
        bet = bet_to_reach(contest, player,
                           leaders_mark(contest, player, leader, gains_if_all_win(contest)));
        return if_legal(contest, player, bet < least ? least : bet);
    case BJ_NAMED_HALF:
        bet = stack_of(contest, player) / 2;
        break;
    }
    return if_legal(contest, player, smaller(bet, most));
}

int32_t bj_named_bet(const BjTournamentView *view, BjNamedBet name)
{
    if (!bj_moves_have(view->table.legal, BJ_BET))
        return 0;
    Contest contest;
    contest_from_view(&contest, view);
    return named_bet(&contest, view->player, name);
}

int8_t bj_leading_opponent(const BjTournamentView *view)
{
    Contest contest;
    contest_from_view(&contest, view);
    return leading_opponent(&contest, view->player, false);
}
