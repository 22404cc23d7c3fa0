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
} TempFile;

/* Refuses now a name that would otherwise fail only after minutes of work. Discard it either way.
 */
bool temp_file_create(TempFile *temp, const char *name, Failure *failure);

/* Gives the file its name. */
bool temp_file_publish(TempFile *temp, Failure *failure);

/* Removes all trace of one that was not published. All zeros is no draft. */
void temp_file_discard(TempFile *temp);

/* Returns false. */
bool temp_file_fail(const TempFile *temp, const char *cause, Failure *failure);
