#include "base/phrase.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <utf8proc.h>

static Phrase leaf(BjPartKind kind, const char *text)
{
    Phrase phrase = {0};
    text_append(phrase.text, sizeof phrase.text, "%s", text);
    phrase.parts[0] = (BjPart){.kind = kind, .length = (uint32_t)strlen(phrase.text)};
    return phrase;
}

Phrase phrase_quote(const char *text)
{
    return leaf(BJ_PART_QUOTE, text);
}

Phrase phrase_number(const char *digits)
{
    return leaf(BJ_PART_NUMBER, digits);
}

Phrase phrase_signed(int64_t number)
{
    Excerpt digits = {{0}};
    text_append(digits.text, sizeof digits.text, "%" PRId64, number);
    return phrase_number(digits.text);
}

Phrase phrase_unsigned(uint64_t number)
{
    Excerpt digits = {{0}};
    text_append(digits.text, sizeof digits.text, "%" PRIu64, number);
    return phrase_number(digits.text);
}

void phrase_fill(char *text, size_t size, const char *pattern,
                 const char *const arguments[PHRASE_MOST_ARGUMENTS], size_t *starts)
{
    size_t next = 0;
    for (const char *mark; (mark = strchr(pattern, '%')) && mark[1];) {
        text_append(text, size, "%.*s", (int)(mark - pattern) + (mark[1] == '%'), pattern);
        pattern = mark + 2;
        if (mark[1] == '%')
            continue;
        const bool is_numbered = mark[2] == '$' && mark[3];
        const size_t place = is_numbered ? (size_t)(mark[1] - '1') : next++;
        pattern += is_numbered ? 2 : 0;
        if (place >= PHRASE_MOST_ARGUMENTS || !arguments[place])
            continue;
        if (starts)
            starts[place] = strlen(text);
        text_append(text, size, "%s", arguments[place]);
    }
    text_append(text, size, "%s", pattern);
}

/* False if there is no room for them all. */
static bool add_parts(Phrase *phrase, size_t *count, const Phrase *more, size_t start)
{
    for (size_t i = 0; i < BJ_MESSAGE_PARTS && more->parts[i].kind != BJ_PART_NONE; i++) {
        if (*count == BJ_MESSAGE_PARTS)
            return false;
        phrase->parts[*count] = more->parts[i];
        phrase->parts[(*count)++].start += (uint32_t)start;
    }
    return true;
}

Phrase phrase_make(const char *plural_code, const char *code, ...)
{
    const Phrase *arguments[PHRASE_MOST_ARGUMENTS] = {0};
    const char *texts[PHRASE_MOST_ARGUMENTS] = {0};
    uint32_t count = 0;
    va_list list;
    va_start(list, code);
    for (; count < PHRASE_MOST_ARGUMENTS && (arguments[count] = va_arg(list, const Phrase *));
         count++)
        texts[count] = arguments[count]->text;
    va_end(list);

    const bool is_plural = plural_code && count > 0 && strcmp(texts[0], "1") != 0;
    Phrase phrase = {0};
    size_t starts[PHRASE_MOST_ARGUMENTS] = {0}, used = 1;
    phrase_fill(phrase.text, sizeof phrase.text, without_context(is_plural ? plural_code : code),
                texts, starts);
    phrase.parts[0] =
        (BjPart){code, plural_code, BJ_PART_PATTERN, count, 0, (uint32_t)strlen(phrase.text)};
    for (uint32_t i = 0; i < count; i++)
        if (!add_parts(&phrase, &used, arguments[i], starts[i]))
            return phrase_quote(phrase.text);
    return phrase;
}

Phrase phrase_join(Phrase first, Phrase second)
{
    return PHRASE("%s %s", first, second);
}

Phrase phrase_with_hint(Phrase phrase, const char *hint)
{
    text_append(phrase.text, sizeof phrase.text, " %s", hint);
    return phrase;
}

/* A path may hold any bytes. */
static void mask_stray_bytes(char *text)
{
    while (*text) {
        int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
        if (length < 0)
            *text++ = '?';
        else
            text += length;
    }
}

void phrase_store(const Phrase *phrase, char *text, size_t size, BjPart *parts)
{
    text[0] = '\0';
    text_append(text, size, "%s", phrase->text);
    mask_stray_bytes(text);
    const uint32_t length = (uint32_t)strlen(text);
    for (size_t i = 0; i < BJ_MESSAGE_PARTS; i++) {
        BjPart part = phrase->parts[i];
        part.start = part.start < length ? part.start : length;
        part.length = part.length < length - part.start ? part.length : length - part.start;
        parts[i] = part;
    }
}

Phrase phrase_load(const char *text, const BjPart *parts)
{
    Phrase phrase = phrase_quote(text);
    if (parts[0].kind != BJ_PART_NONE)
        memcpy(phrase.parts, parts, sizeof phrase.parts);
    return phrase;
}

bool refuse_with(BjMessage *why, Phrase phrase)
{
    if (why)
        phrase_store(&phrase, why->text, sizeof why->text, why->parts);
    return false;
}
