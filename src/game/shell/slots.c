#include "game/shell/slots.h"

#include "store/progress.h"
#include "store/tournaments.h"

static SessionSetup setup_of(const Slots *slots, SaveSlot slot)
{
    return (SessionSetup){.folder = slots->folder,
                          .slot = slot,
                          .seed = slots->seed,
                          .is_rehearsal = slots->is_rehearsal};
}

Session *slots_session(Slots *slots, SaveSlot slot, Failure *failure)
{
    const SessionSetup setup = setup_of(slots, slot);
    if (!slots->open[slot])
        slots->open[slot] = session_open(&setup, failure);
    return slots->open[slot];
}

bool slots_peek(Slots *slots, SaveSlot slot, SlotReader *read, void *context, Failure *failure)
{
    if (slots->open[slot])
        return read(session_save(slots->open[slot]), context, failure);
    if (!slots->folder)
        return true;
    Save *save = save_open_to_read(slots->folder, slot, failure);
    const bool is_read = save && read(save, context, failure);
    save_close(save);
    return is_read;
}

static bool read_career(Save *save, void *career, Failure *failure)
{
    return progress_read_career(save, career, NULL, failure);
}

RewardSet slots_rewards(Slots *slots)
{
    Career career = {0};
    slots_peek(slots, SLOT_CAREER, read_career, &career, NULL);
    return career.rewards;
}

static bool read_runs(Save *save, void *runs, Failure *failure)
{
    return tournaments_read_runs(save, runs, failure);
}

uint8_t slots_trophies(Slots *slots)
{
    Runs runs = {0};
    return slots_peek(slots, SLOT_TOURNAMENT, read_runs, &runs, NULL) ? runs_trophies(&runs) : 0;
}

SaveSlot slots_troubled(const Slots *slots)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++)
        if (slots->open[slot] && session_failure(slots->open[slot]))
            return (SaveSlot)slot;
    return SLOT_FREE;
}

void slots_close(Slots *slots, SaveSlot slot)
{
    session_close(slots->open[slot]);
    slots->open[slot] = NULL;
}

void slots_close_all(Slots *slots)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++)
        slots_close(slots, (SaveSlot)slot);
}

bool slots_set_aside(Slots *slots, SaveSlot slot, Path *kept, Failure *failure)
{
    const SessionSetup setup = setup_of(slots, slot);
    slots_close(slots, slot);
    return session_set_aside(&setup, kept, failure);
}
