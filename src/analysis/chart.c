/* Reading a chart: its rows, their names, and the move that a cell calls for. */
#include "analysis/chart.h"

#include "analysis/position.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    BjChartRows rows;
} SECTIONS[BJ_CHART_SECTIONS] = {[BJ_CHART_HARD] = {"hard", {5, 20}},
                                 [BJ_CHART_SOFT] = {"soft", {13, 20}},
                                 [BJ_CHART_PAIRS] = {"pairs", {1, BJ_VALUES}}};

static bool is_section(BjChartSection section)
{
    return (unsigned)section < BJ_CHART_SECTIONS;
}

bool chart_has_cell(BjChartPlace place)
{
    return is_section(place.section) && place.row < BJ_CHART_ROW_LIMIT && place.up <= BJ_VALUES;
}

static bool is_hand_move(uint8_t choice)
{
    return choice >= BJ_HIT && choice <= BJ_SURRENDER;
}

BjChartRows bj_chart_rows(BjChartSection section)
{
    return is_section(section) ? SECTIONS[section].rows : (BjChartRows){.first = 1};
}

bool bj_chart_has(BjChartPlace place)
{
    const BjChartRows rows = bj_chart_rows(place.section);
    return place.row >= rows.first && place.row <= rows.last && place.up >= 1 &&
           place.up <= BJ_VALUES;
}

const char *bj_chart_section_name(BjChartSection section)
{
    return is_section(section) ? SECTIONS[section].name : NULL;
}

static char value_letter(int value)
{
    return bj_card_name(card_of_value(value)).text[0];
}

BjChartText bj_chart_row_name(BjChartSection section, uint8_t row)
{
    const int beside_ace = row - 1 - SOFT_ACE_BONUS;
    BjChartText name = {""};
    if (section == BJ_CHART_PAIRS && row >= 1 && row <= BJ_VALUES)
        name = (BjChartText){{value_letter(row), ',', value_letter(row)}};
    else if (section == BJ_CHART_SOFT && beside_ace >= 1 && beside_ace <= BJ_VALUES)
        name = (BjChartText){{value_letter(1), ',', value_letter(beside_ace)}};
    else if (section == BJ_CHART_HARD)
        snprintf(name.text, sizeof name.text, "%d", row);
    return name;
}

BjChartPlace chart_place_of_total(Tally tally, uint8_t up)
{
    return (BjChartPlace){tally_is_soft(tally) ? BJ_CHART_SOFT : BJ_CHART_HARD, tally_points(tally),
                          up};
}

BjChartPlace bj_chart_place(const BjCard *cards, size_t count, BjCard up)
{
    const BjPosition position = {.cards = cards, .card_count = count, .up = up};
    if (!position_holds_cards(&position))
        return (BjChartPlace){0};
    if (position_is_pair(&position))
        return (BjChartPlace){BJ_CHART_PAIRS, bj_card_value(cards[0]), bj_card_value(up)};
    return chart_place_of_total(position_tally(&position), bj_card_value(up));
}

BjChartText bj_cell_letters(BjChartCell cell)
{
    static const char *const LETTERS[] = {[BJ_HIT] = "Hh",
                                          [BJ_STAND] = "Ss",
                                          [BJ_DOUBLE] = "Dd",
                                          [BJ_SPLIT] = "Pp",
                                          [BJ_SURRENDER] = "Rr"};
    const uint8_t first = cell.choices[0];
    BjChartText letters = {""};
    if (is_hand_move(first))
        letters.text[0] = LETTERS[first][0];
    if ((first == BJ_DOUBLE || first == BJ_SURRENDER) && is_hand_move(cell.choices[1]))
        letters.text[1] = LETTERS[cell.choices[1]][1];
    return letters;
}

BjChartText bj_strategy_letters(const BjStrategy *strategy, BjChartPlace place)
{
    BjChartText letters = bj_cell_letters(bj_strategy_cell(strategy, place));
    const uint8_t cards = bj_strategy_hits_from(strategy, place);
    if (cards > 0)
        letters.text[strlen(letters.text)] = (char)('0' + cards);
    return letters;
}

BjChartCell bj_strategy_cell(const BjStrategy *strategy, BjChartPlace place)
{
    if (!strategy || !chart_has_cell(place))
        return (BjChartCell){{BJ_STAND, BJ_STAND, BJ_STAND, BJ_STAND}};
    return strategy->cells[place.section][place.row][place.up];
}

/* A caller that fills in only `cells` may leave garbage in the other fields, so check them. */
uint8_t bj_strategy_hits_from(const BjStrategy *strategy, BjChartPlace place)
{
    if (!strategy || !chart_has_cell(place) || strategy->charlie < BJ_MIN_CHARLIE ||
        strategy->charlie > BJ_MAX_CHARLIE)
        return 0;
    const uint8_t cards = strategy->hits_from[place.section][place.row][place.up];
    return cards >= LEAST_CARDS_AFTER_A_HIT && cards < strategy->charlie ? cards : 0;
}

BjCommandKind bj_cell_move(BjChartCell cell, BjMoves legal)
{
    for (size_t i = 0; i < BJ_CELL_CHOICES; i++)
        if (is_hand_move(cell.choices[i]) && bj_moves_have(legal, (BjCommandKind)cell.choices[i]))
            return (BjCommandKind)cell.choices[i];
    return bj_moves_have(legal, BJ_SPLIT) && !bj_moves_have(legal, BJ_HIT) ? BJ_SPLIT : BJ_STAND;
}

BjCommandKind bj_strategy_move(const BjStrategy *strategy, const BjCard *cards, size_t count,
                               BjCard up, BjMoves legal)
{
    if (bj_moves_have(legal, BJ_DECLINE))
        return BJ_DECLINE;
    const BjChartPlace place = bj_chart_place(cards, count, up);
    const uint8_t hits_from = bj_strategy_hits_from(strategy, place);
    if (hits_from > 0 && count >= hits_from && bj_moves_have(legal, BJ_HIT))
        return BJ_HIT;
    return bj_cell_move(bj_strategy_cell(strategy, place), legal);
}
