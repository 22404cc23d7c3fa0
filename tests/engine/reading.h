#pragma once

#include <blackjack/message.h>

#include <check.h>
#include <string.h>

/* What is typed, and either what it is read as or words from its refusal. */
typedef struct {
    const char *typed, *read, *refusal;
} Reading;

static inline void assert_reading(const Reading *expected, const char *read, const BjMessage *why)
{
    ck_assert_pstr_eq(read, expected->read);
    if (!read)
        ck_assert_msg(strstr(why->text, expected->refusal), "%s", why->text);
}
