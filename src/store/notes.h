/* Bytes or text that a save keeps under a key, each with a checksum: where a career stands, a day's
 * score, a bet ramp. They outlast New game. Between session_begin and session_commit, a note is
 * saved together with the moves. */
#pragma once

#include "store/save.h"

#include <stddef.h>

/* Where there is no such note, `*size` is 0. One larger than `room` counts as damage. A NUL follows
 * the bytes if there is room for one, so that text can be used as it is. */
bool notes_get(Save *save, const char *key, void *bytes, size_t room, size_t *size,
               Failure *failure);

/* A note of no bytes is deleted. */
bool notes_put(Save *save, const char *key, const void *bytes, size_t size, Failure *failure);

/* The bytes are followed by a NUL, and valid during the call. The reader must not use the
 * save. It returns false for an invalid note, which counts as damage. */
typedef bool NoteReader(void *context, const char *key, const void *bytes, size_t size);

/* Gives the reader each note whose key has the prefix, in order of key. */
bool notes_each(Save *save, const char *prefix, NoteReader *read, void *context, Failure *failure);
