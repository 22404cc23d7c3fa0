/* Why something was refused, in words for a person. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BJ_MESSAGE_SIZE = 512, BJ_MESSAGE_PARTS = 16 };

typedef enum {
    BJ_PART_NONE,    /* past the last part */
    BJ_PART_PATTERN, /* words with a %s or %d for each argument */
    BJ_PART_NUMBER,  /* of any size, as in "-12.5" */
    BJ_PART_QUOTE    /* the same in every language: what was typed, a name or a path */
} BjPartKind;

/* For saying a message in another language. The first part is the whole message, and each pattern
 * is followed by its arguments, which may be patterns themselves. */
typedef struct {
    const char *code;        /* a pattern's English, which is its key in a gettext catalogue */
    const char *plural_code; /* NULL, unless the first argument chooses a form, as in ngettext */
    BjPartKind kind;
    uint32_t argument_count;
    uint32_t start, length; /* its bytes in the message's text */
} BjPart;

/* Always valid UTF-8, whatever bytes it quotes. A function that fills one also takes NULL. */
typedef struct {
    char text[BJ_MESSAGE_SIZE];
    BjPart parts[BJ_MESSAGE_PARTS];
} BjMessage;

#ifdef __cplusplus
}
#endif
