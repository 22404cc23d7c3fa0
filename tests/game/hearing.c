#include "game/hearing.h"

#include "base/text.h"

#include <string.h>

static void take(void *context, StageOutline *outline)
{
    Hearing *hearing = context;
    stage_outline_free(hearing->outline);
    hearing->outline = outline;
    for (char *at = outline->speech; (at = strchr(at, '\n'));)
        *at = ' ';
    if (outline->speech[0])
        text_append(hearing->speech, sizeof hearing->speech, "%s%s", hearing->speech[0] ? " " : "",
                    outline->speech);
}

Hearing *hearing_begin(Player *player)
{
    Hearing *hearing = stage_allocate(sizeof *hearing);
    player->host.reader = hearing->reader = stage_reader_new(take, hearing);
    come_to_rest(player);
    return hearing;
}

void hearing_end(Hearing *hearing)
{
    stage_outline_free(hearing->outline);
    stage_reader_free(hearing->reader);
    free(hearing);
}

Words hearing_take(Hearing *hearing)
{
    const Words speech = words("%s", hearing->speech);
    hearing->speech[0] = '\0';
    return speech;
}

const StageItem *hearing_find(const Hearing *hearing, const char *name)
{
    for (int32_t i = 0; i < hearing->outline->count; i++)
        if (strcmp(hearing->outline->items[i].name, name) == 0)
            return &hearing->outline->items[i];
    return NULL;
}

static bool items_agree(const StageItem *a, const StageItem *b)
{
    return a->identity == b->identity && strcmp(a->name, b->name) == 0 &&
           strcmp(a->hint, b->hint) == 0 && a->is_disabled == b->is_disabled &&
           a->is_checked == b->is_checked && a->value == b->value;
}

bool hearings_agree(const Hearing *one, const Hearing *other)
{
    const StageOutline *a = one->outline, *b = other->outline;
    bool agree =
        a->count == b->count && a->focus == b->focus && strcmp(one->speech, other->speech) == 0;
    for (int32_t i = 0; agree && i < a->count; i++)
        agree = items_agree(&a->items[i], &b->items[i]);
    return agree;
}
