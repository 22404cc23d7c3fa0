#include "game/scene/words.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS_SHOWN = 12 };

Words words(const char *format, ...)
{
    Words result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void words_join(Words *list, const char *joint, const char *more)
{
    if (more[0])
        *list = words("%s%s%s", list->text, list->text[0] ? joint : "", more);
}

static Words shortened(const char *digits, size_t count)
{
    static const char *const RAISED[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const Words power = words("%zu", count - 1);
    Words result = words("%c.%.3s × 10", digits[0], digits + 1);
    for (const char *digit = power.text; *digit; digit++)
        words_join(&result, "", RAISED[*digit - '0']);
    return result;
}

Words words_of_digits(const char *amount)
{
    const size_t count = strcspn(amount, ".");
    if (count > MOST_DIGITS_SHOWN)
        return shortened(amount, count);
    Words result = {{0}};
    for (size_t at = 0, group = (count + 2) % 3 + 1; at < count; at += group, group = 3)
        words_join(&result, ",", words("%.*s", (int)group, amount + at).text);
    words_join(&result, "", amount + count);
    return result;
}

Words words_of_amount(BjTenths amount)
{
    return words_of_digits(bj_amount_text(amount < 0 ? -amount : amount).text);
}

Words words_of_count(int64_t count)
{
    return words_of_digits(words("%" PRId64, count).text);
}

Words words_of_decimal(double value, int decimals)
{
    const Words digits = words("%.*f", decimals, fabs(value));
    return words("%s%s", value < 0 && strpbrk(digits.text, "123456789") ? MINUS : "",
                 words_of_digits(digits.text).text);
}

Words words_of_percent(double share, int decimals)
{
    return words("%s%%", words_of_decimal(100 * share, decimals).text);
}

Words words_of_things(int64_t count, const char *noun)
{
    return words("%s %s%s", words_of_count(count).text, noun, count == 1 ? "" : "s");
}

Words words_of_change(BjTenths change)
{
    return words("%s%s", change > 0 ? "+" : change < 0 ? MINUS : "", words_of_amount(change).text);
}

Words words_of_total(BjTotal total, bool in_play)
{
    if (total.soft && in_play && total.points < 21)
        return words("%d / %d", total.points - 10, total.points);
    return words("%d", total.points);
}

const char *word_for_outcome(BjOutcome outcome)
{
    static const char *const WORDS[] = {
        [BJ_OUTCOME_NONE] = "",
        [BJ_OUTCOME_BLACKJACK] = NC_("how a hand ended", "Blackjack"),
        [BJ_OUTCOME_WIN] = NC_("how a hand ended", "Win"),
        [BJ_OUTCOME_PUSH] = NC_("how a hand ended", "Push"),
        [BJ_OUTCOME_LOSE] = NC_("how a hand ended", "Lose"),
        [BJ_OUTCOME_BUST] = NC_("how a hand ended", "Bust"),
        [BJ_OUTCOME_SURRENDER] = NC_("how a hand ended", "Surrender"),
    };
    return _(WORDS[outcome]);
}
