/* A move as a verb, to stand in a sentence or a list. */
#pragma once

#include "base/translate.h"

#include <blackjack/command.h>

/* Not yet translated. */
static inline const char *move_verb(BjCommandKind move)
{
    static const char *const VERBS[BJ_MOVE_KINDS] = {
        [BJ_BET] = NC_("a move, as a verb", "bet"),
        [BJ_HIT] = NC_("a move, as a verb", "hit"),
        [BJ_STAND] = NC_("a move, as a verb", "stand"),
        [BJ_DOUBLE] = NC_("a move, as a verb", "double"),
        [BJ_SPLIT] = NC_("a move, as a verb", "split"),
        [BJ_SURRENDER] = NC_("a move, as a verb", "surrender"),
        [BJ_INSURE] = NC_("a move, as a verb", "insure"),
        [BJ_DECLINE] = NC_("a move, as a verb", "decline"),
    };
    return VERBS[move];
}
