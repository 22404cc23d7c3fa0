/* The saved games other than free play. Each is opened when first played and then stays open, so
 * that an unsaved game lasts as long as the window. */
#pragma once

#include "career/rewards.h"
#include "store/session.h"

enum { SLOT_COUNT = SLOT_TOURNAMENT + 1 };

typedef struct {
    const char *folder; /* NULL if nothing is being saved */
    BjSeed seed;
    bool is_rehearsal; /* for the sessions that are opened: see SessionSetup */
    Session *open[SLOT_COUNT];
} Slots;

/* Returns the slot's session, opening it if necessary, or NULL on failure. */
Session *slots_session(Slots *slots, SaveSlot slot, Failure *failure);

/* slots_peek passes a slot's save to a reader, without creating a file. The reader is not called if
 * the slot is closed and nothing is being saved. */
typedef bool SlotReader(Save *save, void *context, Failure *failure);
bool slots_peek(Slots *slots, SaveSlot slot, SlotReader *read, void *context, Failure *failure);

/* What the career has earned; nothing, if its save cannot be read. */
RewardSet slots_rewards(Slots *slots);

/* How many circuits have been won; likewise. */
uint8_t slots_trophies(Slots *slots);

/* The first open slot whose file has been damaged or replaced, or SLOT_FREE if there is none. */
SaveSlot slots_troubled(const Slots *slots);

/* No mode may still be using the slot's session. */
void slots_close(Slots *slots, SaveSlot slot);
void slots_close_all(Slots *slots);

/* Closes the slot, and then calls session_set_aside. */
bool slots_set_aside(Slots *slots, SaveSlot slot, Path *kept, Failure *failure);
