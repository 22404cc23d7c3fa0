/* Builds a message as English text and as parts, from which the window words it in any language. */
#pragma once

#include "base/translate.h"

#include <blackjack/message.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PHRASE_SIZE = 1536, PHRASE_MOST_ARGUMENTS = 6 };

typedef struct {
    char text[PHRASE_SIZE];
    BjPart parts[BJ_MESSAGE_PARTS];
} Phrase;

/* PHRASE(N_("\"%s\" is over %d."), typed, most). An argument is a whole number, a string, which is
 * quoted as it is, or another Phrase. A placeholder is %s or %d, with no width. Only a pattern that
 * can reach the window needs N_. */
#define PHRASE(...) phrase_make(NULL, PHRASE_EACH(__VA_ARGS__), NULL)

/* COUNTED("%d card", "%d cards", count, ...): the first argument chooses the form. */
#define COUNTED(one, many, ...) phrase_make(many, PHRASE_EACH(one, __VA_ARGS__), NULL)

/* Fills the message, if there is one, and returns false: `return refuse(why, "...")`. */
#define refuse(why, ...) refuse_with(why, PHRASE(__VA_ARGS__))
bool refuse_with(BjMessage *why, Phrase phrase);

Phrase phrase_quote(const char *text);

/* A number as C writes it: "-12.5". */
Phrase phrase_number(const char *digits);
Phrase phrase_signed(int64_t number);
Phrase phrase_unsigned(uint64_t number);

/* One sentence, and then the other. */
Phrase phrase_join(Phrase first, Phrase second);

/* Adds advice about options and keys to the English text alone, so that the window leaves it out.
 */
Phrase phrase_with_hint(Phrase phrase, const char *hint);

/* To and from the two fields of a BjMessage, a BjReason or a Failure. The text is stored as valid
 * UTF-8, as far as `size` allows. */
void phrase_store(const Phrase *phrase, char *text, size_t size, BjPart *parts);
Phrase phrase_load(const char *text, const BjPart *parts);

static inline Phrase phrase_of_message(const BjMessage *message)
{
    return phrase_load(message->text, message->parts);
}

/* Appends the pattern to `text`, with its placeholders filled; %2$s is the second argument. Notes
 * where each argument starts, if `starts` is given. */
void phrase_fill(char *text, size_t size, const char *pattern,
                 const char *const arguments[PHRASE_MOST_ARGUMENTS], size_t *starts);

/* What the macros are made of. */

__attribute__((sentinel)) Phrase phrase_make(const char *plural_code, const char *code, ...);

static inline Phrase phrase_same(Phrase phrase)
{
    return phrase;
}

// clang-format off
#define PHRASE_ONE(a) (const Phrase[]){_Generic((a),                                               \
    Phrase: phrase_same, char *: phrase_quote, const char *: phrase_quote,                         \
    unsigned long: phrase_unsigned, unsigned long long: phrase_unsigned, default: phrase_signed)(a)}
#define PHRASE_0(code) code
#define PHRASE_1(code, a) code, PHRASE_ONE(a)
#define PHRASE_2(code, a, b) PHRASE_1(code, a), PHRASE_ONE(b)
#define PHRASE_3(code, a, b, c) PHRASE_2(code, a, b), PHRASE_ONE(c)
#define PHRASE_4(code, a, b, c, d) PHRASE_3(code, a, b, c), PHRASE_ONE(d)
#define PHRASE_5(code, a, b, c, d, e) PHRASE_4(code, a, b, c, d), PHRASE_ONE(e)
#define PHRASE_6(code, a, b, c, d, e, f) PHRASE_5(code, a, b, c, d, e), PHRASE_ONE(f)
#define PHRASE_PICK(code, a, b, c, d, e, f, count, ...) PHRASE_##count
#define PHRASE_EACH(...) PHRASE_PICK(__VA_ARGS__, 6, 5, 4, 3, 2, 1, 0, none)(__VA_ARGS__)
// clang-format on
