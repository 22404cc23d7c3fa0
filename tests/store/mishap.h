/* A kill, or a full disk, at exactly one of the writes that SQLite makes. Trying each in turn meets
 * every state that the files can be left in. */
#pragma once

#include <stdbool.h>

typedef void Callback(void);

/* Does the action in a process that is killed before its write of this number, from 0, or else at
 * its end. Returns whether it got to the end. The action may assert nothing. */
bool kill_at_write(unsigned number, Callback *action);

/* Every write from the one of this number on fails, until the next call. */
void fill_disk_at_write(unsigned number);
void make_room_on_disk(void);
