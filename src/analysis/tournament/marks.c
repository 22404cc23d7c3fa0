#include "analysis/tournament/marks.h"

Gains gains_if_all_win(const Contest *contest)
{
    Gains gains = {{0}};
    for (uint8_t i = 0; i < contest->settings.players; i++) {
        const BjTenths bet = contest->players[i].bet;
        gains.of[i] = bet ? bet : (BjTenths)contest_most_bet(contest, i) * BJ_TENTHS_PER_CHIP;
    }
    return gains;
}

Gains gains_if_all_lose(const Contest *contest)
{
    Gains gains = {{0}};
    for (uint8_t i = 0; i < contest->settings.players; i++) {
        const BjTenths bet = contest->players[i].bet;
        gains.of[i] = -(bet ? bet : (BjTenths)contest->rules.min_bet * BJ_TENTHS_PER_CHIP);
    }
    return gains;
}

BjTenths mark_to_reach(const Contest *contest, uint8_t player, uint8_t places, const Gains *gains)
{
    BjTenths highest[BJ_MAX_PLAYERS] = {0};
    for (uint8_t other = 0; other < contest->settings.players; other++) {
        if (!is_opponent(contest, player, other))
            continue;
        BjTenths mark = contest->players[other].chips + gains->of[other] +
                        !contest_wins_tie(contest, player, other);
        for (uint8_t i = 0; i < places; i++) {
            const BjTenths held = highest[i];
            highest[i] = mark > held ? mark : held;
            mark = mark > held ? held : mark;
        }
    }
    return highest[places - 1];
}

static int64_t chips_rounded_down(BjTenths amount)
{
    return (amount - (amount < 0 ? BJ_TENTHS_PER_CHIP - 1 : 0)) / BJ_TENTHS_PER_CHIP;
}

int64_t bet_to_stay_at(const Contest *contest, uint8_t player, BjTenths mark)
{
    return chips_rounded_down(contest->players[player].chips - mark);
}

int64_t bet_to_reach(const Contest *contest, uint8_t player, BjTenths mark)
{
    return -bet_to_stay_at(contest, player, mark);
}

int64_t high_bet(const Contest *contest, uint8_t player, uint8_t places)
{
    const Gains gains = gains_if_all_win(contest);
    return bet_to_reach(contest, player, mark_to_reach(contest, player, places, &gains));
}

int64_t low_bet(const Contest *contest, uint8_t player, uint8_t places)
{
    const Gains gains = gains_if_all_lose(contest);
    return bet_to_stay_at(contest, player, mark_to_reach(contest, player, places, &gains));
}

int64_t covering_bet(const Contest *contest, uint8_t player, uint8_t places)
{
    Gains gains = gains_if_all_win(contest);
    for (uint8_t i = 0; i < contest->settings.players; i++) {
        const Entrant *entrant = &contest->players[i];
        if (2 * gains.of[i] <= entrant->chips)
            gains.of[i] *= 2;
        else if (entrant->bet == 0)
            gains.of[i] = entrant->chips;
    }
    return bet_to_reach(contest, player, mark_to_reach(contest, player, places, &gains));
}

BjTenths shortfall(const Contest *contest, uint8_t player, uint8_t places)
{
    static const Gains NONE;
    return mark_to_reach(contest, player, places, &NONE) - contest->players[player].chips;
}

int8_t leading_opponent(const Contest *contest, uint8_t player, bool must_have_bet)
{
    int8_t leader = BJ_NOBODY;
    for (uint8_t other = 0; other < contest->settings.players; other++)
        if (is_opponent(contest, player, other) &&
            (!must_have_bet || contest->players[other].bet > 0) &&
            (leader == BJ_NOBODY || contest_wins_tie(contest, other, (uint8_t)leader)))
            leader = (int8_t)other;
    return leader;
}
