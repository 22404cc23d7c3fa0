#include "game/counting/bests.h"

#include "store/settings.h"

static const CountDrillInfo DRILLS[COUNT_DRILLS] = {
    [COUNT_DRILL_DECK] = {"deck", "Count down a deck", "Singly or in pairs, against the clock", 1,
                          true},
    [COUNT_DRILL_TRAY] = {"tray", "Judge the tray", "How many decks are still to come?", 10, true},
    [COUNT_DRILL_TRUE_COUNT] = {"true_count", "True count",
                                "Divide by the decks left, and round down", 10, true},
    [COUNT_DRILL_INDICES] = {"indices", "Index cards", "Those that you miss come back more often",
                             10, true},
    [COUNT_DRILL_TABLE] = {"table", "A full table", "Keep the count through seven hands a round", 5,
                           false},
};

const CountDrillInfo *count_drill_info(CountDrillKind kind)
{
    return &DRILLS[kind];
}

static Words key_of(CountDrillKind kind, bool in_pairs, const char *part)
{
    return words("best.%s%s.%s", DRILLS[kind].name,
                 kind == COUNT_DRILL_DECK && in_pairs ? "_in_pairs" : "", part);
}

Score best_read(Save *save, CountDrillKind kind, bool in_pairs)
{
    const int64_t right = settings_get(save, key_of(kind, in_pairs, "right").text, 0);
    const int64_t tenths = settings_get(save, key_of(kind, in_pairs, "tenths").text, 0);
    const bool is_sound =
        right >= 0 && right <= DRILLS[kind].questions && tenths >= 0 && tenths <= INT32_MAX;
    return is_sound ? (Score){(int32_t)right, (int32_t)tenths} : (Score){0};
}

bool best_write(Save *save, CountDrillKind kind, bool in_pairs, Score score, Failure *failure)
{
    const Words right = key_of(kind, in_pairs, "right"), tenths = key_of(kind, in_pairs, "tenths");
    const Setting parts[] = {{right.text, score.right}, {tenths.text, score.tenths}};
    return settings_put(save, parts, LENGTH(parts), failure);
}

bool score_beats(Score score, Score other)
{
    return score.right > other.right ||
           (score.right > 0 && score.right == other.right && score.tenths < other.tenths);
}

Words words_of_score(CountDrillKind kind, Score score)
{
    const CountDrillInfo *info = &DRILLS[kind];
    Words text = {{0}};
    if (info->questions > 1)
        text = words("%d of %d", score.right, info->questions);
    if (info->is_timed)
        words_join(&text, " in ", words("%d.%d s", score.tenths / 10, score.tenths % 10).text);
    return text;
}
