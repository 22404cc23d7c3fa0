#include "analysis/phrases.h"

#include "analysis/position.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

const char *const DOING[BJ_MOVE_KINDS] = {
    [BJ_HIT] = "hitting",       [BJ_STAND] = "standing",         [BJ_DOUBLE] = "doubling",
    [BJ_SPLIT] = "splitting",   [BJ_SURRENDER] = "surrendering", [BJ_INSURE] = "insuring",
    [BJ_DECLINE] = "declining",
};

BjReason say(const char *format, ...)
{
    BjReason reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.text, sizeof reason.text, format, arguments);
    va_end(arguments);
    if (reason.text[0] >= 'a' && reason.text[0] <= 'z')
        reason.text[0] += 'A' - 'a';
    return reason;
}

/* Formats with integers, so that the decimal mark is a point in any locale. */
Phrase fine_percent(double share)
{
    const int tenths = (int)lround(fabs(share) * 1000);
    Phrase phrase = {"under 0.1%"};
    if (tenths > 0)
        snprintf(phrase.text, sizeof phrase.text, "%d.%d%%", tenths / 10, tenths % 10);
    return phrase;
}

Phrase percent(double share)
{
    const int whole = (int)lround(fabs(share) * 100);
    const bool misleads =
        (whole == 0 || whole == 100) && fabs(fabs(share) - whole / 100.0) > ROUNDING_ERROR;
    if (misleads)
        return fine_percent(share);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d%%", whole);
    return phrase;
}
