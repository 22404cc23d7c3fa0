#include <blackjack/strategy.h>

#include "analysis/openings.h"
#include "analysis/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static BjChartPlace place_by_total(Tally tally, uint8_t up)
{
    return (BjChartPlace){tally_is_soft(tally) ? BJ_CHART_SOFT : BJ_CHART_HARD, tally_points(tally),
                          up};
}

/* Whether two cards have a say in a row. Pairs have rows of their own, but no other two cards make
 * a hard 20. */
static bool counts_towards(BjChartPlace place, int low, int high)
{
    if (place.section == BJ_CHART_PAIRS)
        return low == place.row && high == place.row;
    const Tally tally = {.hard = (uint8_t)(low + high), .has_ace = low == 1};
    const BjChartPlace own = place_by_total(tally, place.up);
    return own.section == place.section && own.row == place.row &&
           (low != high || low == BJ_VALUES);
}

/* The gains of the two-card hands of a cell, each weighted by how often it is dealt. */
static BjOdds pool_gains(const Openings *openings, BjChartPlace place)
{
    BjOdds pooled = {0};
    for (int low = 1; low <= BJ_VALUES; low++)
        for (int high = low; high <= BJ_VALUES; high++) {
            if (!counts_towards(place, low, high))
                continue;
            const Opening *opening = &openings->of[low][high][place.up];
            pooled.moves = opening->gains.moves;
            for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++)
                pooled.value[move] += opening->chance * opening->gains.value[move];
        }
    if (place.section != BJ_CHART_PAIRS)
        pooled.moves &= (BjMoves)~bj_move_bit(BJ_SPLIT);
    return pooled;
}

static BjChartCell rank_moves(BjOdds odds)
{
    BjChartCell cell;
    for (size_t i = 0; i < BJ_CELL_CHOICES; i++) {
        const BjCommandKind move = best_move(&odds);
        cell.choices[i] = (uint8_t)move;
        if (move != BJ_HIT && move != BJ_STAND)
            odds.moves &= (BjMoves)~bj_move_bit(move);
    }
    return cell;
}

bool bj_strategy(const BjRules *rules, BjStrategy *strategy, BjMessage *why)
{
    const BjCardCounts shoe = bj_counts_full(rules->decks);
    Openings *openings = openings_new(rules, &shoe, why);
    if (!openings)
        return false;
    memset(strategy, BJ_STAND, sizeof *strategy);
    for (BjChartSection section = BJ_CHART_HARD; section <= BJ_CHART_PAIRS; section++) {
        const BjChartRows rows = bj_chart_rows(section);
        for (uint8_t row = rows.first; row <= rows.last; row++)
            for (int up = 1; up <= BJ_VALUES; up++)
                strategy->cells[section][row][up] =
                    rank_moves(pool_gains(openings, (BjChartPlace){section, row, (uint8_t)up}));
    }
    free(openings);
    return true;
}

BjChartRows bj_chart_rows(BjChartSection section)
{
    static const BjChartRows ROWS[] = {
        [BJ_CHART_HARD] = {5, 20}, [BJ_CHART_SOFT] = {13, 20}, [BJ_CHART_PAIRS] = {1, BJ_VALUES}};
    return ROWS[section];
}

const char *bj_chart_section_name(BjChartSection section)
{
    static const char *const NAMES[] = {
        [BJ_CHART_HARD] = "hard", [BJ_CHART_SOFT] = "soft", [BJ_CHART_PAIRS] = "pairs"};
    return NAMES[section];
}

static char value_letter(int value)
{
    return bj_card_name(card_of_value(value)).text[0];
}

BjChartText bj_chart_row_name(BjChartSection section, uint8_t row)
{
    if (section == BJ_CHART_PAIRS)
        return (BjChartText){{value_letter(row), ',', value_letter(row)}};
    if (section == BJ_CHART_SOFT)
        return (BjChartText){{value_letter(1), ',', value_letter(row - 1 - SOFT_ACE_BONUS)}};
    BjChartText name;
    snprintf(name.text, sizeof name.text, "%d", row);
    return name;
}

BjChartPlace bj_chart_place(const BjCard *cards, size_t count, BjCard up)
{
    if (count == 2 && bj_card_value(cards[0]) == bj_card_value(cards[1]))
        return (BjChartPlace){BJ_CHART_PAIRS, bj_card_value(cards[0]), bj_card_value(up)};
    const BjPosition position = {.cards = cards, .card_count = count};
    return place_by_total(position_tally(&position), bj_card_value(up));
}

BjChartText bj_cell_letters(BjChartCell cell)
{
    static const char *const LETTERS[] = {[BJ_HIT] = "Hh",
                                          [BJ_STAND] = "Ss",
                                          [BJ_DOUBLE] = "Dd",
                                          [BJ_SPLIT] = "Pp",
                                          [BJ_SURRENDER] = "Rr"};
    const uint8_t first = cell.choices[0];
    BjChartText letters = {{LETTERS[first][0]}};
    if (first == BJ_DOUBLE || first == BJ_SURRENDER)
        letters.text[1] = LETTERS[cell.choices[1]][1];
    return letters;
}

BjCommandKind bj_strategy_move(const BjStrategy *strategy, const BjCard *cards, size_t count,
                               BjCard up, BjMoves legal)
{
    if (bj_moves_have(legal, BJ_DECLINE))
        return BJ_DECLINE;
    return bj_cell_move(bj_strategy_cell(strategy, bj_chart_place(cards, count, up)), legal);
}
