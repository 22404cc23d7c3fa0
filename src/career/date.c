#include "career/date.h"

#include <stdio.h>
#include <time.h>

enum { SECONDS_IN_DAY = 24 * 60 * 60 };

Date date_of(int32_t year, int32_t month, int32_t day)
{
    struct tm parts = {.tm_year = year - TM_FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day};
    const time_t days = timegm(&parts) / SECONDS_IN_DAY;
    return days < 0 ? 0 : days > LAST_DATE ? LAST_DATE : (Date)days;
}

DateParts date_parts(Date date)
{
    const time_t seconds = (time_t)date * SECONDS_IN_DAY;
    struct tm parts;
    gmtime_r(&seconds, &parts);
    return (DateParts){parts.tm_year + TM_FIRST_YEAR, parts.tm_mon + 1, parts.tm_mday,
                       (parts.tm_wday + DAYS_IN_WEEK - 1) % DAYS_IN_WEEK};
}

DateText date_text(Date date)
{
    const DateParts parts = date_parts(date);
    DateText text;
    snprintf(text.text, sizeof text.text, "%04d-%02d-%02d", parts.year, parts.month, parts.day);
    return text;
}
