#include "analysis/reason.h"

#include "analysis/phrases.h"

#include <stdio.h>

static Phrase lead_of_best(const BjOdds *odds, BjCommandKind move)
{
    return fine_percent(odds->value[odds->best] - odds->value[move]);
}

static Phrase signed_count(int32_t count)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, count == 0 ? "%d" : "%+d", count);
    return phrase;
}

BjReason reason_to_keep_to_chart(const BjOdds *odds, BjCommandKind basic)
{
    if (basic == BJ_DECLINE)
        return say("The chart never insures, though these very cards favour it by %s of your bet.",
                   lead_of_best(odds, basic).text);
    return say("The chart goes by the total and says %s, though these very cards favour %s by %s "
               "of your bet.",
               bj_command_name(basic), DOING[odds->best], lead_of_best(odds, basic).text);
}

BjReason reason_for_no_index(const BjOdds *odds, int32_t count, BjCommandKind basic)
{
    return say("No index applies at a count of %s, so %s, though these very cards favour %s by %s "
               "of your bet.",
               signed_count(count).text, bj_command_name(basic), DOING[odds->best],
               lead_of_best(odds, basic).text);
}

BjReason reason_for_index(const BjIndex *index, int32_t count, BjCommandKind basic)
{
    return say("The chart says %s, but the count is %s, and the index is to %s %s%s %s.",
               bj_command_name(basic), signed_count(count).text, bj_command_name(index->move),
               bj_index_applies(index, count) ? "" : "only ", bj_index_when(index),
               signed_count(index->count).text);
}
