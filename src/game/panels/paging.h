/* A list that may be too long to describe, shown a page at a time. A page is as many items as fit,
 * in columns if the panel is wide. */
#pragma once

#include "game/screen/widgets.h"

/* All zeros is the top of a list. */
typedef struct {
    int64_t count;    /* of all the items; the panel keeps it up to date */
    int64_t first;    /* the first on show */
    int64_t revealed; /* the list moves down until this one is on show */
    int32_t shown;    /* how many the layout found room for */
} Paging;

void paging_scroll(Paging *paging, int32_t items);

typedef struct {
    StageNode *grid;
    int32_t most; /* how many items to add to it, from the first on show */
} PageOfList;

/* `item` is the least size of one. */
PageOfList add_paged_list(StageNode *body, Paging *paging, StagePoint item, float gap);

/* Buttons that scroll by a page. Returns the place between them. */
StageNode *add_pager(StageNode *parent, const Paging *paging);
