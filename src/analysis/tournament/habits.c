#include "analysis/tournament/habits.h"

#include "analysis/tournament/marks.h"

enum { STRIKE_ROUNDS = 3, ROUND_FIGURE = 5 };

/* In round figures, where the table's least bet is one. */
static int64_t share_of(const Contest *contest, uint8_t player, int64_t parts)
{
    const int64_t share = stack_of(contest, player) / parts;
    return contest->rules.min_bet % ROUND_FIGURE == 0 ? share - share % ROUND_FIGURE : share;
}

static bool is_behind(const Contest *contest, uint8_t player)
{
    return shortfall(contest, player, contest->settings.advance) > 0;
}

static int64_t shadows_bet(const Contest *contest, uint8_t player)
{
    const int8_t leader = leading_opponent(contest, player, true);
    return leader == BJ_NOBODY ? 0 : contest->players[leader].bet / BJ_TENTHS_PER_CHIP;
}

static int64_t patient_bet(const Contest *contest, uint8_t player)
{
    if (rounds_left(contest) >= STRIKE_ROUNDS || !is_behind(contest, player))
        return 0;
    return rounds_left(contest) == 0 ? BJ_MAX_BET : share_of(contest, player, 2);
}

/* The table bets small if its bets so far are under a tenth of their stacks, and under half of the
 * limit. */
static int64_t contrary_bet(const Contest *contest, uint8_t player)
{
    BjTenths bets = 0, stacks = 0, limits = 0;
    for (uint8_t other = 0; other < contest->settings.players; other++)
        if (is_opponent(contest, player, other) && contest->players[other].bet > 0) {
            bets += contest->players[other].bet;
            stacks += contest->players[other].chips;
            limits += (BjTenths)contest->rules.max_bet * BJ_TENTHS_PER_CHIP;
        }
    return 10 * bets < stacks && 2 * bets < limits ? share_of(contest, player, 4) : 0;
}

/* 0 stands for the least. */
static int64_t wish(const Situation *situation, uint8_t player)
{
    const Contest *contest = &situation->contest;
    const int64_t won = situation->last_net[player] / BJ_TENTHS_PER_CHIP;
    switch ((BjStyle)(contest->settings.rivals[player].style % BJ_STYLES)) {
    case BJ_STYLE_TIMID:
        return rounds_left(contest) == 0 && is_behind(contest, player) ? BJ_MAX_BET : 0;
    case BJ_STYLE_RECKLESS:
        return share_of(contest, player, 3);
    case BJ_STYLE_SHADOW:
        return shadows_bet(contest, player);
    case BJ_STYLE_PATIENT:
        return patient_bet(contest, player);
    case BJ_STYLE_STEADY:
        return share_of(contest, player, 10);
    case BJ_STYLE_PRESSING:
        return won < 0 ? 0 : share_of(contest, player, 20) + 2 * won;
    case BJ_STYLE_CHASING:
        return won < 0 ? -2 * won : share_of(contest, player, 20);
    case BJ_STYLE_CONTRARY:
        return contrary_bet(contest, player);
    }
    return 0;
}

int32_t habitual_bet(const Situation *situation, uint8_t player)
{
    return within_limits(&situation->contest, player, wish(situation, player));
}
