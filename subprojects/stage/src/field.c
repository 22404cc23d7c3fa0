#include <stage/field.h>

#include <stage/bitmap.h>

#include <stdlib.h>
#include <string.h>

void stage_field_free(StageField *field)
{
    free(field->bytes);
    *field = (StageField){.limit = field->limit};
}

const char *stage_field_text(const StageField *field)
{
    return field->bytes ? field->bytes : "";
}

size_t stage_field_step(const StageField *field, size_t offset, int32_t characters)
{
    const char *text = stage_field_text(field);
    while (characters < 0 && offset > 0)
        characters += (text[--offset] & 0xC0) != 0x80;
    while (characters > 0 && offset < field->length)
        characters -= (text[++offset] & 0xC0) != 0x80;
    return offset;
}

/* Line ends and tabs come along with pasted text. At its ends they become spaces. Inside it they
 * separate values and become semicolons, so that two cells of 10 and 100 do not read as 10 100. */
static void copy_as_one_line(char *line, const char *text, size_t length)
{
    size_t first = 0;
    size_t end = length;
    while (first < end && (unsigned char)text[first] <= ' ')
        first++;
    while (end > first && (unsigned char)text[end - 1] <= ' ')
        end--;
    for (size_t i = 0; i < length; i++)
        line[i] = (char)((unsigned char)text[i] >= ' ' ? text[i]
                         : i > first && i < end        ? ';'
                                                       : ' ');
}

/* Replaces the selection with `text`, or if there is none the bytes from `from` to `to`. */
static void replace(StageField *field, size_t from, size_t to, const char *text)
{
    if (field->selected) {
        from = 0;
        to = field->length;
    }
    const size_t added = strnlen(text, field->limit + 1);
    const size_t length = field->length - (to - from) + added;
    field->overflowed = length > field->limit;
    if (field->overflowed)
        return;

    char *bytes = stage_allocate(length + 1);
    memcpy(bytes, stage_field_text(field), from);
    copy_as_one_line(bytes + from, text, added);
    memcpy(bytes + from + added, stage_field_text(field) + to, field->length - to);
    free(field->bytes);
    field->bytes = bytes;
    field->length = length;
    field->caret = from + added;
    field->selected = false;
    field->edits++;
}

void stage_field_set(StageField *field, const char *text)
{
    replace(field, 0, field->length, text);
}

void stage_field_insert(StageField *field, const char *text)
{
    replace(field, field->caret, field->caret, text);
}

static void move_caret(StageField *field, size_t offset)
{
    field->caret = offset;
    field->selected = false;
}

bool stage_field_key(StageField *field, StageKey key)
{
    const size_t before = stage_field_step(field, field->caret, -1);
    const size_t after = stage_field_step(field, field->caret, 1);
    switch (key) {
    case STAGE_KEY_BACKSPACE:
        replace(field, before, field->caret, "");
        return true;
    case STAGE_KEY_DELETE:
        replace(field, field->caret, after, "");
        return true;
    case STAGE_KEY_LEFT:
    case STAGE_KEY_RIGHT:
        move_caret(field, key == STAGE_KEY_LEFT ? before : after);
        return true;
    case STAGE_KEY_HOME:
    case STAGE_KEY_END:
        move_caret(field, key == STAGE_KEY_HOME ? 0 : field->length);
        return true;
    case STAGE_KEY_SELECT_ALL:
        field->selected = true;
        return true;
    default:
        return false;
    }
}
