/* Why the store could not do something. */
#pragma once

#include <blackjack/message.h>

#include <stdbool.h>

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
    char text[1536];
} Failure;

/* Fills the failure and returns false: `return failure_set(failure, FAILURE_USAGE, "...")`. */
__attribute__((format(printf, 3, 4))) bool failure_set(Failure *failure, FailureKind kind,
                                                       const char *format, ...);
bool failure_out_of_memory(Failure *failure);

/* As much of the text as a message holds. */
BjMessage failure_message(const Failure *failure);
