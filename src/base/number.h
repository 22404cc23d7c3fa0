/* The one reader of numbers, as people type them and spreadsheets save them, in any locale. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* What a caller allows besides plain digits. Full-width digits and signs are always read. */
typedef enum {
    NUMBER_GROUPS = 1 << 0,   /* 1,000 or 1 000 */
    NUMBER_CURRENCY = 1 << 1, /* $25 or 25 € */
    NUMBER_MINUS = 1 << 2,    /* -3, with any dash, or (3) */
    NUMBER_DECIMALS = 1 << 3, /* 0.5, 0,5, 1/2, 1½ or 5E-01 */
    NUMBER_SHORT = 1 << 4,    /* 1.5M, 2 million, 1e9 or 10^6 */
    NUMBER_REAL = NUMBER_MINUS | NUMBER_DECIMALS
} NumberForms;

typedef struct {
    const char *fault; /* NULL, or a sentence for PHRASE, whose argument is the text */
    bool is_too_large; /* it is well formed, but `size` cannot hold it */
    bool is_negative;
    bool has_currency;
    uint64_t size; /* stops at UINT64_MAX */
} Number;

/* The fault of "1.000". */
extern const char NUMBER_HAS_POINT[];

/* The size is in units of 10^-decimals, and must be a whole number of them. */
Number number_read(Span text, NumberForms forms, int decimals);

/* The same with NUMBER_REAL. False, and no change, for a fault or a size past INT64_MAX. */
bool number_read_real(Span text, int decimals, int64_t *value);

/* The same, with up to fifteen decimals. */
bool number_read_double(Span text, double *value);

/* The digits of a whole number that has no fault, however many, without its leading zeros. For the
 * caller to free(); NULL if memory is out. */
char *number_digits(Span text);

typedef struct {
    char text[32];
} NumberText;

/* "-0.5", with no trailing zeros, for a value in those units. */
NumberText number_text(int64_t value, int decimals);
