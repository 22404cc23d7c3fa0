/* Decides what is news, by comparing each tree with the last. */
#include "hash.h"
#include "outline.h"

#include <string.h>

typedef struct {
    size_t count;
    uint64_t hashes[STAGE_MAX_NODES];
} Texts;

struct StageReader {
    void (*take)(void *context, StageOutline *outline);
    void *context;
    char *speech;
    bool reads_all;

    /* Of the last tree. */
    uint64_t title, focus, hint;
    uint32_t tries;
    Texts statuses;
};

StageReader *stage_reader_new(void (*take)(void *context, StageOutline *outline), void *context)
{
    StageReader *reader = stage_allocate(sizeof *reader);
    reader->take = take;
    reader->context = context;
    return reader;
}

void stage_reader_free(StageReader *reader)
{
    if (reader)
        free(reader->speech);
    free(reader);
}

void stage_reader_say(StageReader *reader, const char *text)
{
    if (!text[0])
        return;
    const size_t used = reader->speech ? strlen(reader->speech) + 1 : 0;
    char *speech = stage_allocate(used + strlen(text) + 1);
    if (reader->speech) {
        memcpy(speech, reader->speech, used);
        speech[used - 1] = '\n';
    }
    memcpy(speech + used, text, strlen(text) + 1);
    free(reader->speech);
    reader->speech = speech;
}

void stage_reader_read_all(StageReader *reader)
{
    reader->reads_all = true;
}

static uint64_t hash_of(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

static bool has(const Texts *texts, uint64_t hash)
{
    for (size_t i = 0; i < texts->count; i++)
        if (texts->hashes[i] == hash)
            return true;
    return false;
}

/* A default control that is only waiting gets the focus once it can be pressed, or else it would be
 * called unavailable. */
static int32_t find_focus(const StageReader *reader, const StageOutline *outline, const StageUi *ui)
{
    const StageControl *control = stage_ui_focused(ui);
    const int32_t focus = control ? outline_find(outline, control->name.text) : STAGE_NO_ITEM;
    if (focus == STAGE_NO_ITEM)
        return focus;
    const StageItem *item = &outline->items[focus];
    const bool is_early = item->is_disabled && !item->hint[0] && !ui->focused.text[0] &&
                          item->identity != reader->focus;
    return is_early ? STAGE_NO_ITEM : focus;
}

/* The last dialog, or else the first heading. */
static int32_t find_title(const StageOutline *outline)
{
    int32_t title = STAGE_NO_ITEM;
    for (int32_t i = 0; i < outline->count; i++)
        if (outline->items[i].role == STAGE_ROLE_DIALOG ||
            (outline->items[i].role == STAGE_ROLE_HEADING && title == STAGE_NO_ITEM))
            title = i;
    return title;
}

static void say_all(StageReader *reader, const StageOutline *outline)
{
    const int32_t dialog = outline_dialog_of(outline, outline->focus);
    for (int32_t i = 1; i < outline->count; i++) {
        const StageItem *item = &outline->items[i], *parent = &outline->items[item->parent];
        const bool is_in_a_name = item->parent > 0 && parent->role != STAGE_ROLE_GROUP &&
                                  parent->role != STAGE_ROLE_DIALOG;
        const bool is_repeated =
            item->role == STAGE_ROLE_GROUP && strcmp(item->name, item[-1].name) == 0;
        if (i != dialog && !is_repeated && outline_dialog_of(outline, i) == dialog &&
            !item->control.text[0] && !is_in_a_name)
            stage_reader_say(reader, item->name);
    }
}

typedef struct {
    StageReader *reader;
    const char *told; /* what the screen reader is about to say by itself */
    bool wants_top;   /* which of the two layers this pass is for */
    Texts texts;
} Listening;

/* What a node has from those above it. */
typedef struct {
    bool is_status, is_inert, is_on_top;
} Context;

/* With the spaces after it. */
static size_t sentence_length(const char *text)
{
    static const char *const ENDS[] = {". ", "! ", "? ", "。", "！", "？"};
    size_t length = strlen(text);
    for (size_t i = 0; i < sizeof ENDS / sizeof *ENDS; i++) {
        const char *end = strstr(text, ENDS[i]);
        if (end && (size_t)(end - text) + strlen(ENDS[i]) < length)
            length = (size_t)(end - text) + strlen(ENDS[i]);
    }
    return length + strspn(text + length, " ");
}

/* The sentences that the last tree did not have. What is inert is not news, but nor is it news
 * again when it comes back. */
static void pick_news(Listening *listening, const char *text, bool is_inert,
                      char news[LONGEST_LABEL])
{
    Texts *texts = &listening->texts;
    size_t used = 0;
    for (size_t length; *text && texts->count < STAGE_MAX_NODES; text += length) {
        size_t bare = length = sentence_length(text);
        while (bare > 0 && text[bare - 1] == ' ')
            bare--;
        const uint64_t hash = hash_bytes(HASH_START, text, bare);
        const bool is_old = has(&listening->reader->statuses, hash);
        if (is_old || !is_inert)
            texts->hashes[texts->count++] = hash;
        if (!is_old && !is_inert && used + length < LONGEST_LABEL) {
            memcpy(news + used, text, length);
            used += length;
        }
    }
    while (used > 0 && news[used - 1] == ' ')
        used--;
    news[used] = '\0';
}

static void listen_to(Listening *listening, const StageNode *node, Context in)
{
    if (node_is_absent(node))
        return;
    in = (Context){in.is_status || node->role == STAGE_ROLE_STATUS, in.is_inert || node->is_inert,
                   in.is_on_top || node->is_on_top};
    const char *text = !in.is_status ? NULL : node->label ? node->label : node->text;
    for (const StageNode *child = node->first; child && !text; child = child->next)
        listen_to(listening, child, in);
    if (!text || in.is_on_top != listening->wants_top)
        return;
    char news[LONGEST_LABEL];
    pick_news(listening, text, in.is_inert, news);
    if (!listening->reader->reads_all && !strstr(listening->told, text))
        stage_reader_say(listening->reader, news);
}

/* Returns the hint that is spoken with this tree, or "". A screen reader speaks that of the focus
 * by itself. A control that is tried while it is disabled gives its reason each time. */
static const char *tell_hint(StageReader *reader, const StageOutline *outline, const StageUi *ui,
                             bool has_focus_moved)
{
    const char *hint = outline->focus == STAGE_NO_ITEM ? "" : outline->items[outline->focus].hint;
    const bool is_new = has_focus_moved || hash_of(hint) != reader->hint;
    const int32_t tried = ui->tries != reader->tries && ui->tried.text[0]
                              ? outline_find(outline, ui->tried.text)
                              : STAGE_NO_ITEM;
    reader->hint = hash_of(hint);
    reader->tries = ui->tries;
    if (tried == STAGE_NO_ITEM)
        return is_new ? hint : "";
    stage_reader_say(reader, outline->items[tried].hint);
    return outline->items[tried].hint;
}

void stage_reader_show(StageReader *reader, const StageTree *tree, const StageUi *ui)
{
    StageOutline *outline = outline_of(tree);
    const int32_t focus = outline->focus = find_focus(reader, outline, ui);
    const uint64_t focused = focus == STAGE_NO_ITEM ? 0 : outline->items[focus].identity;
    const bool has_focus_moved = focus != STAGE_NO_ITEM && focused != reader->focus;

    /* A screen reader itself names the dialog that the focus moves into. */
    const int32_t title = find_title(outline);
    const char *heading = title == STAGE_NO_ITEM ? "" : outline->items[title].name;
    if (reader->reads_all)
        say_all(reader, outline);
    else if (hash_of(heading) != reader->title &&
             !(has_focus_moved && outline_dialog_of(outline, focus) == title))
        stage_reader_say(reader, heading);

    Listening listening = {reader, tell_hint(reader, outline, ui, has_focus_moved),
                           .wants_top = true};
    listen_to(&listening, tree->nodes, (Context){0});
    listening.wants_top = false;
    listen_to(&listening, tree->nodes, (Context){0});

    outline->speech = reader->speech ? reader->speech : stage_allocate(1);
    reader->speech = NULL;
    reader->reads_all = false;
    reader->title = hash_of(heading);
    reader->focus = focused;
    reader->statuses = listening.texts;
    reader->take(reader->context, outline);
}
