/* The saved games beside free play. Each is opened when it is first played, and then stays open, so
 * that one which is not being saved lasts as long as the window. */
#pragma once

#include "career/rewards.h"
#include "store/session.h"

enum { SLOT_COUNT = SLOT_LESSON + 1 };

typedef struct {
    const char *folder; /* NULL if nothing is being saved */
    BjSeed seed;
    Session *open[SLOT_COUNT];
} Slots;

/* Opens it if need be. NULL on failure. */
Session *slots_session(Slots *slots, SaveSlot slot, Failure *failure);

/* Lets the reader see a slot's save, creating nothing. It is not called where there cannot be one.
 */
typedef bool SlotReader(Save *save, void *context, Failure *failure);
bool slots_peek(Slots *slots, SaveSlot slot, SlotReader *read, void *context, Failure *failure);

/* What the career has earned; nothing, if its save cannot be read. */
RewardSet slots_rewards(Slots *slots);

/* The first of those open whose file has been spoilt or replaced, or else SLOT_FREE. */
SaveSlot slots_troubled(const Slots *slots);

/* No mode may be using it. */
void slots_close(Slots *slots, SaveSlot slot);
void slots_close_all(Slots *slots);

/* As session_set_aside. */
bool slots_set_aside(Slots *slots, SaveSlot slot, Path *kept, Failure *failure);
