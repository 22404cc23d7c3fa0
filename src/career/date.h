/* Days of the calendar, with no time of day and no zone. */
#pragma once

#include <stdint.h>

/* Days since 1 January 1970, so that the next day is one more. */
typedef int32_t Date;

enum { DAYS_IN_WEEK = 7, TM_FIRST_YEAR = 1900, LAST_DATE = 2932896 /* 31 December 9999 */ };

typedef struct {
    int32_t year;
    int32_t month;   /* from 1 */
    int32_t day;     /* from 1 */
    int32_t weekday; /* 0 for Monday */
} DateParts;

typedef struct {
    char text[36];
} DateText;

/* An out-of-range month or day carries over, as in mktime. The result is clamped from 0 to
 * LAST_DATE. */
Date date_of(int32_t year, int32_t month, int32_t day);

DateParts date_parts(Date date);

/* "2026-12-25" */
DateText date_text(Date date);
