/* A career as it is saved. Rooms, goals and rewards go by their keys, so their order may change. */
#pragma once

#include "career/career.h"
#include "career/fields.h"

void career_encode(const Career *career, FieldsText *text);

/* False, and no change, for a text that is no career. */
bool career_decode(const char *text, Career *career);
