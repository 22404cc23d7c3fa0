#include "game/counting/count_words.h"

#include "game/wording/wording.h"

#include <math.h>

Words words_of_running(double count)
{
    const long hundredths = lround(count * 100);
    return hundredths == 0 ? words("0")
                           : words_of_value(count, hundredths % 100 == 0  ? 0
                                                   : hundredths % 10 == 0 ? 1
                                                                          : 2);
}

Words words_of_true_count(double count)
{
    return words_of_value(floor(count * 10 + 1e-9) / 10, 1);
}

const char *word_for_system(const BjCountSystem *system)
{
    const BjNamedSystem *named = bj_system_named(system);
    return named ? named->title : "Own tags";
}

Words words_of_card_value(int32_t value)
{
    return words("%c", bj_card_name(bj_card((BjRank)(value - 1), BJ_SPADES)).text[0]);
}

/* The highest tag below this one; the same one if there is none. */
static int32_t next_tag_down(const BjCountSystem *system, int32_t tag)
{
    int32_t next = tag;
    for (int32_t value = 1; value <= BJ_VALUES; value++)
        if (system->tags[value] < tag && (next == tag || system->tags[value] > next))
            next = system->tags[value];
    return next;
}

Words words_of_tags(const BjCountSystem *system)
{
    Words list = {{0}};
    for (int32_t above = INT32_MAX, tag; (tag = next_tag_down(system, above)) < above;
         above = tag) {
        if (tag == 0)
            continue;
        words_join(&list, ";  ",
                   words("%s for", words_of_running((double)tag / BJ_TAG_UNIT).text).text);
        for (int32_t place = 1; place <= BJ_VALUES; place++) {
            const int32_t value = place % BJ_VALUES + 1; /* the ace comes last */
            if (system->tags[value] == tag)
                words_join(&list, " ", words_of_card_value(value).text);
        }
    }
    return list;
}

Words words_of_index_hand(const BjIndex *index)
{
    const Words up = words_of_card_value(index->up);
    if (index->move == BJ_INSURE)
        return words("Insurance");
    if (index->section == BJ_CHART_PAIRS)
        return words("%s against %s", bj_chart_row_name(index->section, index->row).text, up.text);
    return words("%s %d against %s", index->section == BJ_CHART_SOFT ? "Soft" : "Hard", index->row,
                 up.text);
}

Words words_of_index_move(const BjIndex *index)
{
    return words("%s %s %s", word_for_move(index->move), bj_index_when(index),
                 words_of_running(index->count).text);
}

Words words_of_checked_count(bool was_right, double running)
{
    return words("%s the running count is %s.", was_right ? "Right:" : "No,",
                 words_of_running(running).text);
}
