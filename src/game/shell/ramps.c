#include "game/shell/ramps.h"

#include "game/scene/words.h"
#include "store/notes.h"

#include <string.h>

#define PREFIX "counting.ramp."

static Words key_of(int32_t system)
{
    return words(PREFIX "%s",
                 system == OWN_SYSTEM ? "own" : bj_builtin_system((size_t)system)->name);
}

static bool read_ramp(void *context, const char *key, const void *text, size_t size)
{
    Ramps *ramps = context;
    for (int32_t system = 0; system <= OWN_SYSTEM; system++)
        if (strcmp(key, key_of(system).text) == 0)
            bj_ramp_parse(text, size, &ramps->of[system], NULL);
    return true;
}

void ramps_load(Ramps *ramps, Save *save)
{
    *ramps = (Ramps){0};
    notes_each(save, PREFIX, read_ramp, ramps, NULL);
}

bool ramps_put(Ramps *ramps, int32_t system, const BjRamp *ramp, Save *save, Failure *failure)
{
    ramps->of[system] = *ramp;
    const BjRampText text = bj_ramp_text(ramp);
    return notes_put(save, key_of(system).text, text.text, strlen(text.text), failure);
}
