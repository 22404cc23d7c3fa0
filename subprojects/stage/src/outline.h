/* Picks out the nodes that mean something to a listener. */
#pragma once

#include <stage/reader.h>

enum { LONGEST_LABEL = 4096 };

/* With no speech yet, and no focus. */
StageOutline *outline_of(const StageTree *tree);

/* STAGE_NO_ITEM if there is no such control. */
int32_t outline_find(const StageOutline *outline, const char *control);

/* The dialog that an item is or lies in, or STAGE_NO_ITEM. */
int32_t outline_dialog_of(const StageOutline *outline, int32_t item);

/* A listener is still told what the layout had no room for. */
static inline bool node_is_absent(const StageNode *node)
{
    return node->is_left_out && !node->layout.is_optional;
}
