/* One line of editable UTF-8 text. */
#pragma once

#include <stage/input.h>

#include <stddef.h>

/* An empty field is all zeros except for its limit. */
typedef struct {
    size_t limit; /* in bytes */
    char *bytes;
    size_t length;
    size_t caret;
    bool selected;   /* all of it, so that the next edit replaces it */
    bool overflowed; /* the last edit was refused for passing the limit */
    uint32_t edits;  /* goes up whenever the text changes */
} StageField;

void stage_field_free(StageField *field);
const char *stage_field_text(const StageField *field);

void stage_field_set(StageField *field, const char *text);
void stage_field_insert(StageField *field, const char *text);

/* Returns whether it is a key that edits or moves the caret. */
bool stage_field_key(StageField *field, StageKey key);

/* The byte offset that is `characters` after this one (before, if negative), within the text. */
size_t stage_field_step(const StageField *field, size_t offset, int32_t characters);
