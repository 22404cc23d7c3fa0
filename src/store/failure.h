/* Why the store could not do something. */
#pragma once

#include "base/phrase.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_USAGE,    /* the request is wrong, or contradicts the saved game */
    FAILURE_LOCKED,   /* another game is using the folder */
    FAILURE_DAMAGED,  /* the file is cut short, corrupt, or not a saved game */
    FAILURE_NEWER,    /* a later release wrote the file */
    FAILURE_REPLACED, /* another save has been put in the place of the one in play */
    FAILURE_DISK      /* cannot write or read: the disk is full, or permission is lacking */
} FailureKind;

/* The text is valid UTF-8, and says where the file is and what to do. A function that fills one
 * also takes NULL. */
typedef struct {
    FailureKind kind;
    char text[PHRASE_SIZE];
    BjPart parts[BJ_MESSAGE_PARTS];
} Failure;

/* Fills the failure as PHRASE would, and returns false:
 * `return failure_set(failure, FAILURE_USAGE, N_("..."))`. */
#define failure_set(failure, kind, ...) fail_with(failure, kind, PHRASE(__VA_ARGS__))
bool fail_with(Failure *failure, FailureKind kind, Phrase phrase);
bool failure_out_of_memory(Failure *failure);

Phrase phrase_of_failure(const Failure *failure);

/* Says that a move was not played because it could not be saved, and returns false. */
bool failure_refuse(const Failure *cause, BjMessage *why);
