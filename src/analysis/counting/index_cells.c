#include "analysis/counting/index_cells.h"

#include "analysis/counting/figures.h"
#include "analysis/counting/index.h"
#include "engine/hand.h"

#include <inttypes.h>
#include <stdlib.h>

/* The values of up to two cards; 0 for one that is not there, and both 0 for other text. */
typedef struct {
    uint8_t first, second;
} CardValues;

static CardValues read_cards(Span text)
{
    size_t count = 0;
    BjCardPattern *cards = bj_cards_parse(span_excerpt(text).text, &count, NULL);
    CardValues values = {0};
    if (cards && (count == 1 || count == 2))
        values = (CardValues){bj_rank_value(cards[0].rank),
                              count == 2 ? bj_rank_value(cards[1].rank) : 0};
    free(cards);
    return values;
}

/* Of one card, or 0. */
static uint8_t read_value(Span text)
{
    int64_t number = 0;
    if (figure_read(text, 1, &number))
        return (uint8_t)(number == 1 + SOFT_ACE_BONUS         ? 1
                         : number >= 1 && number <= BJ_VALUES ? number
                                                              : 0);
    if (span_is_among(text, "ace|aces"))
        return 1;
    if (span_is_among(text, "ten|tens|x"))
        return BJ_VALUES;
    const CardValues values = read_cards(text);
    return values.second ? 0 : values.first;
}

static bool set_hand(BjIndex *index, BjChartSection section, int64_t row)
{
    index->section = section;
    index->row = (uint8_t)row;
    return row >= 1 && row <= TWENTY_ONE;
}

static bool read_total(Span text, BjChartSection section, BjIndex *index)
{
    int64_t total = 0;
    span_take_start(&text, "-");
    span_take_start(&text, "_");
    return figure_read(text, 1, &total) && set_hand(index, section, total);
}

static bool read_pair(Span text, BjIndex *index)
{
    if (!span_take_start(&text, "of") && !span_take_start(&text, "-"))
        span_take_start(&text, "_");
    if (!span_take_end(&text, "'s"))
        span_take_end(&text, "s");
    const CardValues values = read_cards(text);
    return set_hand(index, BJ_CHART_PAIRS,
                    values.second && values.first == values.second ? values.first
                                                                   : read_value(text));
}

/* Two cards stand for a row only if they are a pair or soft: "T,6" could mean just those cards. */
static bool read_two_cards(Span text, BjIndex *index)
{
    const CardValues values = read_cards(text);
    if (values.first == values.second)
        return set_hand(index, BJ_CHART_PAIRS, values.first);
    return values.second && (values.first == 1 || values.second == 1) &&
           set_hand(index, BJ_CHART_SOFT, values.first + values.second + SOFT_ACE_BONUS);
}

static bool read_hand(Span text, BjIndex *index)
{
    if (span_take_start(&text, "hard") || span_take_end(&text, "hard") ||
        span_take_start(&text, "h"))
        return read_total(text, BJ_CHART_HARD, index);
    if (span_take_start(&text, "soft") || span_take_end(&text, "soft") ||
        span_take_start(&text, "s"))
        return read_total(text, BJ_CHART_SOFT, index);
    if (span_take_start(&text, "pairs") || span_take_start(&text, "pair") ||
        span_take_start(&text, "p"))
        return read_pair(text, index);
    int64_t total = 0;
    if (text.length <= 2 && figure_read(text, 1, &total) && total <= TWENTY_ONE)
        return set_hand(index, BJ_CHART_HARD, total);
    return read_two_cards(text, index);
}

static bool read_when(Span text, BjIndex *index, BjMessage *why)
{
    index->when = span_is_among(text, "below|under|lessthan|<") ? BJ_INDEX_BELOW : BJ_INDEX_FROM;
    if (index->when == BJ_INDEX_BELOW ||
        span_is_among(text, "from|atorabove|atleast|ormore|>=|\u2265"))
        return true;
    if (span_is_among(text, "above|over|>"))
        return refuse(why, "\"%s %d\" could mean from %d or from %d. Write one of those.",
                      span_excerpt(text).text, index->count, index->count, index->count + 1);
    if (span_is_among(text, "atorbelow|atmost|orless|<=|\u2264"))
        return refuse(why, "\"%s %d\" could mean below %d or below %d. Write one of those.",
                      span_excerpt(text).text, index->count, index->count, index->count + 1);
    return refuse(why, "\"%s\" does not say when. Write from or below.", span_excerpt(text).text);
}

static bool read_move(Span text, BjIndex *index, BjMessage *why)
{
    static const char *const NAMES[] = {
        [BJ_HIT] = "hit|h|draw",
        [BJ_STAND] = "stand|s|stay|stick",
        [BJ_DOUBLE] = "double|d|dd|dh|ds|dbl|doubledown",
        [BJ_SPLIT] = "split|p|sp",
        [BJ_SURRENDER] = "surrender|r|rh|rs|rp|sur|surr",
        [BJ_INSURE] = "insure|i|ins|insurance|take|takeinsurance",
    };
    for (index->move = BJ_HIT; index->move <= BJ_INSURE; index->move++)
        if (span_is_among(text, NAMES[index->move]))
            return true;
    return refuse(why,
                  "\"%s\" is not a move. Write hit, stand, double, split, surrender or insure.",
                  span_excerpt(text).text);
}

/* It only says what an index is worth, so one that a spreadsheet has mangled is just not known. */
static double read_gain(Span text)
{
    int64_t parts = 0;
    const bool is_known = figure_read(text, GAIN_UNIT, &parts) && imaxabs(parts) <= GAIN_UNIT;
    return is_known ? (double)parts / GAIN_UNIT : 0;
}

bool index_read(const Span cells[INDEX_COLUMNS], BjIndex *index, BjMessage *why)
{
    const Span hand = cells[COLUMN_HAND], up = cells[COLUMN_UP];
    const bool insures = span_is_among(hand, "insurance|insure|ins");
    *index = (BjIndex){.up = insures && up.length == 0 ? 1 : read_value(up),
                       .gain = read_gain(cells[COLUMN_GAIN])};
    if (!insures && !read_hand(hand, index))
        return refuse(why,
                      "\"%s\" is not a hand. Write one such as hard 16, soft 18, pair 8 or "
                      "insurance.",
                      span_excerpt(hand).text);
    if (index->up == 0)
        return refuse(why, "\"%s\" is not an up card. Write 2 to 9, T or A.",
                      span_excerpt(up).text);
    if (!figure_read_count(cells[COLUMN_COUNT], &index->count, why) ||
        !read_when(cells[COLUMN_WHEN], index, why) || !read_move(cells[COLUMN_MOVE], index, why))
        return false;
    if (insures != (index->move == BJ_INSURE))
        return refuse(why, "The move insure goes with the hand insurance, and only with that.");
    return index_check(index, why);
}
