/* What a screen reader is told: an outline of each picture's tree, and whatever is to be spoken.
 * Nothing here knows a system's interface to its readers. */
#pragma once

#include <stage/tree.h>

#include <stdlib.h>

enum { STAGE_NO_ITEM = -1 };

/* A node that means something to a listener. Its strings are never NULL. */
typedef struct {
    uint64_t identity; /* the same from picture to picture */
    int32_t parent;    /* an earlier item, or STAGE_NO_ITEM for the first, which is the window */
    StageRole role;    /* a plain one is a label */
    char *name, *hint;
    StageRect area; /* in pixels */
    bool is_in_view, is_disabled, is_checked;
    float value;

    StageName control; /* empty unless it can be pressed */
    StageKey key;
    char *text;   /* what a field holds */
    size_t caret; /* in bytes */
    bool is_selected;
} StageItem;

/* A copy that owes nothing to the tree, so that another thread can keep it. */
typedef struct {
    char *speech;  /* what to say now, once; a line for each sentence or label */
    int32_t focus; /* an item, or STAGE_NO_ITEM */
    int32_t count;
    StageItem items[]; /* in reading order */
} StageOutline;

static inline void stage_outline_free(StageOutline *outline)
{
    if (!outline)
        return;
    for (StageItem *item = outline->items; item < outline->items + outline->count; item++) {
        free(item->name);
        free(item->hint);
        free(item->text);
    }
    free(outline->speech);
    free(outline);
}

typedef struct StageReader StageReader;

/* `take` is given each outline, and frees it. */
StageReader *stage_reader_new(void (*take)(void *context, StageOutline *outline), void *context);
void stage_reader_free(StageReader *reader);

/* Each of these two is spoken with the next tree. The second reads out all but the controls: of the
 * dialog that has the focus, or else of what lies outside any dialog. */
void stage_reader_say(StageReader *reader, const char *text);
void stage_reader_read_all(StageReader *reader);

/* Call it once a tree has been shown. It speaks the heading of a page or a dialog that has opened,
 * and each sentence in a STAGE_ROLE_STATUS that the last tree did not have in one, first those that
 * are on top. A status that is nothing but a label is spoken like this, and is otherwise left out.
 */
void stage_reader_show(StageReader *reader, const StageTree *tree, const StageUi *ui);
