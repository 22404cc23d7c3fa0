/* Each split hand is played by its own cards alone. The order in which the hands draw then makes no
 * difference, and the gain of a split is a sum of gains of single hands.
 *
 * A "match" is a second card that makes the pair again. The number of hands depends only on which
 * second cards are matches, so a hand need only be valued with 0, 1, 2... matches out of the
 * shoe. */
#include "analysis/split.h"

#include "engine/rulings.h"

#include <math.h>

enum { MAX_MATCHES = 2 * (BJ_MAX_HANDS - 2) };

/* Entry n is one hand's gain with n matches out of the shoe, times the chance that n other cards
 * are all matches. */
typedef struct {
    double any[MAX_MATCHES + 1];
    double unmatched[MAX_MATCHES + 1]; /* the same, only where its own second card is no match */
} Series;

/* A split hand against one up card. */
typedef struct {
    Series plain; /* if it never doubles */
    Series bonus; /* what doubling adds */
    bool doubles_on[BJ_VALUES + 1];
    double chance_of_double;
} SplitHand;

/* How far the dealing of second cards has come. */
typedef struct {
    int hands;
    int unmatched; /* hands whose second card has come, and is no match */
} Progress;

Split split_of(const BjRules *rules, uint8_t value, unsigned matches, uint8_t hand_count,
               uint8_t spare_bets)
{
    Split split = {.value = value, .most_hands = 2, .spare_bets = spare_bets};
    const bool resplits = ruling_allows_after_split(rules, value, BJ_SPLIT);
    while (resplits && split.most_hands + hand_count <= rules->max_hands &&
           split.most_hands <= spare_bets && split.most_hands - 2U < matches)
        split.most_hands++;
    return split;
}

static void series_add(Series *series, int matches, bool is_match, double gain)
{
    series->any[matches] += gain;
    series->unmatched[matches] += is_match ? 0 : gain;
}

static double chance_of_card(const BjCardCounts *shoe, int card, int up)
{
    return fmax(shoe->of[card] - (card == up), 0) / (bj_counts_size(shoe) - 1);
}

/* Adds the solver's current hand to each series, over all its second cards. It was solved with
 * `matches` matches out of the shoe, and `weight` is the chance of that. */
static void add_second_cards(const Solver *solver, uint8_t value, int matches, ByUp weight,
                             SplitHand hands[])
{
    for (int card = 1; card <= BJ_VALUES; card++) {
        const DrawId drawn = solver->draws.all[DRAW_NOTHING].with[card];
        const Tally tally = tally_add(solver->start.tally, (uint8_t)card);
        const bool may_double = ruling_allows_after_split(solver->rules, value, BJ_DOUBLE) &&
                                tally_points(tally) < TWENTY_ONE &&
                                ruling_allows_double(solver->rules, tally, true);
        const ByUp plain = solver_gain_playing_on(solver, drawn);
        const ByUp doubled = may_double ? solver_gain(solver, drawn, BJ_DOUBLE) : plain;
        for (int up = solver->ups.first; up <= solver->ups.last; up++) {
            SplitHand *hand = &hands[up];
            const double chance = weight.of[up] * chance_of_card(&solver->shoe, card, up);
            const double bonus = doubled.of[up] - plain.of[up];
            if (matches == 0 && gain_beats(bonus, 0)) {
                hand->doubles_on[card] = true;
                hand->chance_of_double += chance;
            }
            series_add(&hand->plain, matches, card == value, chance * plain.of[up]);
            if (hand->doubles_on[card])
                series_add(&hand->bonus, matches, card == value, chance * bonus);
        }
    }
}

/* A term of a series, when `others` more cards are known not to be matches. By inclusion and
 * exclusion, "not a match" is "any card" less "a match". */
static double series_term(const double *terms, int matches, int others)
{
    if (others == 0)
        return terms[matches];
    return series_term(terms, matches, others - 1) - series_term(terms, matches + 1, others - 1);
}

/* The total gain of all the hands, times the chance of reaching the state `at`. */
static double series_sum(const Series *series, Progress at)
{
    const int matches = at.hands - 2;
    double sum = 0;
    if (at.unmatched > 0)
        sum += at.unmatched * series_term(series->unmatched, matches, at.unmatched - 1);
    if (at.hands > at.unmatched)
        sum += (at.hands - at.unmatched) * series_term(series->any, matches, at.unmatched);
    return sum;
}

/* The mean number of doubles that the player can afford, treating the hands as independent. */
static double mean_doubles(int hands, int bets, double chance)
{
    if (hands == 0 || bets <= 0)
        return 0;
    return chance * (1 + mean_doubles(hands - 1, bets - 1, chance)) +
           (1 - chance) * mean_doubles(hands - 1, bets, chance);
}

static double affordable_share(int hands, int bets, double chance)
{
    return bets >= hands || chance == 0 ? 1 : mean_doubles(hands, bets, chance) / (hands * chance);
}

/* The gain of resplitting every match until there are `limit` hands. */
static double resplit_gain(const SplitHand *hand, int limit, int spare_bets, Progress at)
{
    if (at.hands < limit && at.unmatched < at.hands)
        return resplit_gain(hand, limit, spare_bets, (Progress){at.hands + 1, at.unmatched}) +
               resplit_gain(hand, limit, spare_bets, (Progress){at.hands, at.unmatched + 1});
    const double share =
        affordable_share(at.hands, spare_bets - (at.hands - 1), hand->chance_of_double);
    return series_sum(&hand->plain, at) + share * series_sum(&hand->bonus, at);
}

ByUp split_gain(Solver *solver, const BjCardCounts *shoe, Split split)
{
    const UpCards ups = solver->ups;
    SplitHand hands[BJ_VALUES + 1] = {0};
    ByUp weight = {0};
    for (int up = ups.first; up <= ups.last; up++)
        weight.of[up] = 1;

    BjCardCounts left = *shoe;
    const Start start = {tally_add((Tally){0}, split.value), .size = 1};
    PlayStyle style =
        ruling_allows_after_split(solver->rules, split.value, BJ_HIT) ? PLAY_BEST : PLAY_ONE_CARD;
    for (int matches = 0; matches <= 2 * (split.most_hands - 2); matches++) {
        solver_solve(solver, start, &left, style);
        add_second_cards(solver, split.value, matches, weight, hands);
        for (int up = ups.first; up <= ups.last; up++)
            weight.of[up] *= chance_of_card(&left, split.value, up);
        if (!bj_counts_take(&left, split.value))
            break;
        if (style == PLAY_BEST)
            style = PLAY_AS_BEFORE;
    }

    ByUp gain = {0};
    for (int up = ups.first; up <= ups.last; up++) {
        gain.of[up] = -INFINITY;
        for (int limit = 2; limit <= split.most_hands; limit++)
            gain.of[up] = fmax(gain.of[up], resplit_gain(&hands[up], limit, split.spare_bets,
                                                         (Progress){.hands = 2}));
    }
    return gain;
}
