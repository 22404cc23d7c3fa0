#include "store/table_name.h"

#include "base/count_of.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool refuse_control(int32_t character, Failure *failure)
{
    char code[16];
    snprintf(code, sizeof code, "U+%04X", (unsigned)character);
    return failure_set(
        failure, FAILURE_USAGE,
        N_("That name holds a control character (%s). Use letters, digits, signs and spaces."),
        code);
}

static bool refuse_length(Failure *failure)
{
    return failure_set(failure, FAILURE_USAGE,
                       N_("That name is too long. A table's name has at most %d characters."),
                       TABLE_NAME_MAX_CHARACTERS);
}

static bool join_words(const char *text, TableName *name, Failure *failure)
{
    *name = (TableName){{0}};
    size_t used = 0;
    Span rest = span_of(text);
    for (Span word = span_next_word(&rest, ""); word.length; word = span_next_word(&rest, "")) {
        if (used + (used > 0) + word.length >= sizeof name->text)
            return refuse_length(failure);
        if (used > 0)
            name->text[used++] = ' ';
        memcpy(name->text + used, word.start, word.length);
        used += word.length;
    }
    return true;
}

/* Returns how many characters there are, even if they do not fit. */
static utf8proc_ssize_t decode(const TableName *name, int32_t characters[TABLE_NAME_MAX_CHARACTERS])
{
    return utf8proc_decompose((const uint8_t *)name->text, 0, characters, TABLE_NAME_MAX_CHARACTERS,
                              UTF8PROC_NULLTERM);
}

static bool check_characters(const TableName *name, Failure *failure)
{
    int32_t characters[TABLE_NAME_MAX_CHARACTERS];
    const utf8proc_ssize_t count = decode(name, characters);
    if (count > TABLE_NAME_MAX_CHARACTERS)
        return refuse_length(failure);
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        const utf8proc_category_t category = utf8proc_category(characters[i]);
        if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
            category == UTF8PROC_CATEGORY_ZP)
            return refuse_control(characters[i], failure);
    }
    return true;
}

static bool refuse_blank(Failure *failure)
{
    return failure_set(failure, FAILURE_USAGE, N_("A table needs a name, of 1 to %d characters."),
                       TABLE_NAME_MAX_CHARACTERS);
}

static bool check_not_empty(const TableName *name, Failure *failure)
{
    return span_trim(span_of(table_name_key(name).text)).length > 0 || refuse_blank(failure);
}

static bool looks_blank(int32_t character)
{
    /* Symbols and letters by their category, but drawn as nothing: the empty Braille cell, a half
     * fill space, an object's placeholder, two hieroglyphic blanks and the null note head. */
    static const int32_t BLANKS[] = {0x2800, 0x303F, 0xFFFC, 0x13441, 0x13442, 0x1D159};
    for (size_t i = 0; i < COUNT_OF(BLANKS); i++)
        if (character == BLANKS[i])
            return true;
    const utf8proc_category_t category = utf8proc_category(character);
    return utf8proc_get_property(character)->ignorable || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_MN;
}

bool table_name_check_visible(const TableName *name, Failure *failure)
{
    int32_t characters[TABLE_NAME_MAX_CHARACTERS];
    const utf8proc_ssize_t count = decode(name, characters);
    for (utf8proc_ssize_t i = 0; i < count && i < TABLE_NAME_MAX_CHARACTERS; i++)
        if (!looks_blank(characters[i]))
            return true;
    return refuse_blank(failure);
}

bool table_name_is_reserved(const char *name)
{
    const Span word = span_trim(span_of(name));
    return span_is(word, "casino") || span_is(word, "shoe") || span_is(word, "classic");
}

bool table_name_normalize(const char *typed, TableName *name, Failure *failure)
{
    /* Composing takes quadratic time over a long run of accents. */
    if (strlen(typed) > sizeof(TableKey))
        return refuse_length(failure);
    char *composed = (char *)utf8proc_NFC((const uint8_t *)typed);
    if (!composed)
        return failure_set(failure, FAILURE_USAGE,
                           N_("That name is not UTF-8 text. Type it in a UTF-8 locale."));
    const bool joined = join_words(composed, name, failure);
    free(composed);
    return joined && check_characters(name, failure) && check_not_empty(name, failure);
}

TableKey table_name_key(const TableName *name)
{
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)name->text);
    TableKey key;
    snprintf(key.text, sizeof key.text, "%s", folded ? folded : name->text);
    free(folded);
    return key;
}
