/* Why something was refused, in words for a person. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

enum { BJ_MESSAGE_SIZE = 512 };

/* Always valid UTF-8, whatever bytes it quotes. A function that fills one also takes NULL. */
typedef struct {
    char text[BJ_MESSAGE_SIZE];
} BjMessage;

#ifdef __cplusplus
}
#endif
