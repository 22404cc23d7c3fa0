/* The table's voice: a plate on the rail, below every card. */
#pragma once

#include "game/screen/frame.h"

enum { MESSAGE_PARTS = 2 };

typedef struct {
    Words text[MESSAGE_PARTS];
    StageColor color[MESSAGE_PARTS];
    int32_t count;
    bool is_large; /* it is what the player is here for */
    bool steady;   /* it does not fade in as the cards settle */
} Message;

/* What is added first matters most: the rest is dropped once the plate is full. */
void message_add(Message *message, Words text, StageColor color);

/* Two lines, which is what the rail has room for. */
#define MESSAGE_TALLEST_TEXT 53.0F

typedef struct {
    int32_t parts; /* that are shown */
    StageTextStyle style;
    StagePoint size;
} MessageLayout;

/* To fit, the type shrinks a little, and failing that the last part is left out. Only a first part
 * that is too long by itself, such as one with a file's path, takes more room. */
MessageLayout message_lay_out(const Frame *frame, const Message *message);

void message_draw(Frame *frame, const Message *message, float opacity);
