#include "game/wording/wording.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

Words words_of_value(double value, int decimals)
{
    const bool shows = fabs(value) * pow(10, decimals) >= 0.5;
    return words("%s%s",
                 !shows      ? ""
                 : value > 0 ? "+"
                             : MINUS,
                 words_of_digits(words("%.*f", decimals, fabs(value)).text).text);
}

Words words_of_signed_percent(double share, int decimals)
{
    return words("%s%%", words_of_value(100 * share, decimals).text);
}

Words words_of_price(double chips)
{
    return words_of_digits(words("%.*f", chips < 100 ? 2 : 0, chips).text);
}

Words words_of_edge(double value)
{
    return words("%s edge %.2f%%", value > 0 ? "Your" : "House", fabs(value) * 100);
}

Words words_of_refusal(const BjMessage *why)
{
    const char *last_quote = strrchr(why->text, '"');
    Words all = {{0}};
    for (const char *at = why->text; *at;) {
        const size_t digits = strspn(at, "0123456789");
        const Words piece = words("%.*s", digits ? (int)digits : 1, at);
        const bool is_figure =
            digits > 0 && at > (last_quote ? last_quote : why->text) && at[-1] == ' ' && *at != '0';
        words_join(&all, "", is_figure ? words_of_digits(piece.text).text : piece.text);
        at += strlen(piece.text);
    }
    return all;
}

Words words_of_reason(const BjReason *reason)
{
    return words("%s", reason->text);
}

Words words_of_failure(const Failure *failure)
{
    return words("%.1000s", failure->text);
}

const char *word_for_move(BjCommandKind move)
{
    static const char *const WORDS[BJ_MOVE_KINDS] = {
        [BJ_BET] = "Deal",      [BJ_HIT] = "Hit",         [BJ_STAND] = "Stand",
        [BJ_DOUBLE] = "Double", [BJ_SPLIT] = "Split",     [BJ_SURRENDER] = "Surrender",
        [BJ_INSURE] = "Insure", [BJ_DECLINE] = "Decline",
    };
    return WORDS[move];
}

const char *word_for_drill(BjDrillKind kind)
{
    static const char *const WORDS[] = {[BJ_DRILL_HARD] = "Hard totals",
                                        [BJ_DRILL_SOFT] = "Soft totals",
                                        [BJ_DRILL_PAIRS] = "Pairs",
                                        [BJ_DRILL_MISTAKES] = "My mistakes"};
    return WORDS[kind];
}

Words words_of_table(const char *name)
{
    if (bj_builtin_table_named(name) || strcmp(name, "custom") == 0)
        return words("%c%s", toupper(name[0]), name + 1);
    return words("%s", name);
}

Words words_of_mistake(BjCommandKind move, BjCommandKind best, double price)
{
    if (price < LEAST_PRICE_SHOWN)
        return words("%s was the play there, though with those cards %s cost you nothing.",
                     word_for_move(best), word_for_move(move));
    return words("%s was better there: on average it ends %s chips ahead of %s.",
                 word_for_move(best), words_of_price(price).text, word_for_move(move));
}

Words words_of_moves(const BjRecord *record, int32_t count)
{
    enum { MOST_NAMED = 8 };
    const int32_t first = count > MOST_NAMED ? count - MOST_NAMED : 0;
    Words list = words("%s", first > 0 ? "…" : "");
    for (int32_t i = first; i < count; i++)
        words_join(&list, ", ", bj_command_name(record->moves[i].move));
    return list;
}
