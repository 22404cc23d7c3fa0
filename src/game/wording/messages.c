#include "game/wording/messages.h"

#include <stdlib.h>

/* Words the part at `*next` with its arguments, and moves past them. */
static Words of_part(const char *english, const BjPart **next)
{
    const BjPart *part = (*next)++;
    if (part->kind != BJ_PART_PATTERN) {
        const Words quote = words("%.*s", (int)part->length, english + part->start);
        return part->kind == BJ_PART_NUMBER ? words_of_digits(quote.text) : quote;
    }
    const char *pattern = part->plural_code ? PLURAL(part->code, part->plural_code,
                                                     strtoull(english + (*next)->start, NULL, 10))
                                            : _(part->code);
    Words arguments[PHRASE_MOST_ARGUMENTS], all = {{0}};
    const char *texts[PHRASE_MOST_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < part->argument_count; i++) {
        arguments[i] = of_part(english, next);
        texts[i] = arguments[i].text;
    }
    phrase_fill(all.text, sizeof all.text, pattern, texts, NULL);
    return all;
}

/* A message that the game wrote out itself has no parts. */
static Words of_message(const char *english, const BjPart *parts)
{
    return parts[0].kind == BJ_PART_NONE ? words("%s", _(english)) : of_part(english, &parts);
}

Words words_of_refusal(const BjMessage *why)
{
    return of_message(why->text, why->parts);
}

Words words_of_reason(const BjReason *reason)
{
    return words_capitalised(of_message(reason->text, reason->parts).text);
}

Words words_of_failure(const Failure *failure)
{
    return of_message(failure->text, failure->parts);
}
