/* What a live table draws and says: its controls, its count and its prompts. */
#pragma once

#include "game/play/state.h"
#include "game/screen/frame.h"
#include "game/screen/message.h"

/* Draws the chips or the moves, the bankroll and the count. `table` is a LiveTable. */
void live_describe(void *table, Frame *frame);

/* A rack's functions are given the frame's owner, and a chip's worth. */
typedef struct {
    int32_t largest; /* no chip is worth more */
    int32_t ringed;  /* or 0 */
    bool has_pad;    /* a gamepad's cross adds the ringed chip */
    bool is_waiting;
    StageHandler add;
    DropHandler drop; /* may be NULL */
    Words (*why_not)(const void *owner, int32_t chips);
} ChipRack;

/* The chips to bet with, in the middle of the bar (chip_rack.c). */
void chip_rack_add(Frame *frame, const ChipRack *rack);
void chip_rack_describe(LiveTable *live, Frame *frame);
void chip_rack_hold(Frame *frame, BjTenths value, StagePoint at); /* a chip that is dragged */

/* The counting figures, at a table with a cut card (count_plate.c). */
void count_plate_describe(LiveTable *live, Frame *frame);

/* The bar during a count quiz: a few answers to click, or any to type (count_quiz.c). */
void count_quiz_describe(LiveTable *live, Frame *frame);

/* The rail's message: the prompt or the result, and any remark from the coach (prompts.c). `table`
 * is a LiveTable. */
void live_speak(void *table, Message *message);

/* "Left spot, Perfect Pairs: 5." */
Words circles_words(const LiveTable *live, Circle circle);
