/* A file that is written under a temporary name, so that whatever has the real name is either what
 * was there before or whole. */
#pragma once

#include "store/failure.h"
#include "store/folder.h"

typedef struct {
    const char *name;
    Path target; /* where the name leads, if it is a link */
    Path path;   /* empty while there is no such file */
    int file;
} Draft;

/* Refuses now a name that would otherwise fail only after minutes of work. Discard it either way.
 */
bool draft_create(Draft *draft, const char *name, Failure *failure);

/* Gives the file its name. */
bool draft_publish(Draft *draft, Failure *failure);

/* Removes all trace of one that was not published. All zeros is no draft. */
void draft_discard(Draft *draft);

/* Returns false. */
bool draft_fail(const Draft *draft, const char *cause, Failure *failure);
