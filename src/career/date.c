#include "career/date.h"

#include <stdio.h>

/* The C library's calendar depends on TZ even for UTC, where right/UTC adds leap seconds. So the
 * days are counted here, in years that begin on 1 March, which puts a leap day last. */
enum { MONTHS = 12, MARCH = 3, DAYS_BEFORE_1970 = 719468, THURSDAY = 3 };

static int64_t days_to_month(int64_t months_from_year_0)
{
    const int64_t months = months_from_year_0 > 0 ? months_from_year_0 : 0;
    const int64_t years = months / MONTHS;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * (months % MONTHS) + 2) / 5 -
           DAYS_BEFORE_1970;
}

Date date_of(int32_t year, int32_t month, int32_t day)
{
    const int64_t days = days_to_month((int64_t)year * MONTHS + month - MARCH) + day - 1;
    return days < 0 ? 0 : days > LAST_DATE ? LAST_DATE : (Date)days;
}

DateParts date_parts(Date date)
{
    int64_t months = ((int64_t)date + DAYS_BEFORE_1970) * MONTHS * 400 / (365 * 400 + 97) + 1;
    while (days_to_month(months) > date)
        months--;
    const int32_t from_january = (int32_t)months + MARCH - 1;
    return (DateParts){from_january / MONTHS, from_january % MONTHS + 1,
                       (int32_t)(date - days_to_month(months)) + 1,
                       (date + THURSDAY) % DAYS_IN_WEEK};
}

DateText date_text(Date date)
{
    const DateParts parts = date_parts(date);
    DateText text;
    snprintf(text.text, sizeof text.text, "%04d-%02d-%02d", parts.year, parts.month, parts.day);
    return text;
}
