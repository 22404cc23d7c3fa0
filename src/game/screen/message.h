/* The message to the player, on a plate on the rail below the cards. */
#pragma once

#include "game/screen/frame.h"

enum { MESSAGE_PARTS = 2 };

typedef struct {
    Words text[MESSAGE_PARTS];
    StageColor color[MESSAGE_PARTS];
    int32_t count;
    bool is_large; /* for a message that is the main content */
    bool steady;   /* it does not fade in as the cards settle */
} Message;

/* Add the most important part first: later ones are dropped once the plate is full. */
void message_add(Message *message, Words text, StageColor color);

/* Two lines, which is what the rail has room for. */
#define MESSAGE_TALLEST_TEXT 53.0F

typedef struct {
    int32_t parts; /* how many are shown */
    StageTextStyle style;
    StagePoint size;
} MessageLayout;

/* Fits a message by shrinking the type a little and, failing that, by dropping the last part. The
 * plate grows only if the first part alone is too long, as with a file's path. */
MessageLayout message_lay_out(const Frame *frame, const Message *message);

void message_draw(Frame *frame, const Message *message, float opacity);
