#include "outline.h"

#include "hash.h"

#include <string.h>

static char *copy_of(const char *text)
{
    text = text ? text : "";
    return memcpy(stage_allocate(strlen(text) + 1), text, strlen(text));
}

static bool is_control(const StageNode *node)
{
    return node->control.name.text[0];
}

static bool is_heading(const StageNode *node)
{
    return node->role == STAGE_ROLE_HEADING;
}

/* The first that passes the test, among those under `top` that can be read. */
static const StageNode *first_under(const StageNode *top, bool (*test)(const StageNode *node))
{
    for (const StageNode *child = top->first; child; child = child->next) {
        if (child->is_inert || node_is_absent(child))
            continue;
        const StageNode *found = test(child) ? child : first_under(child, test);
        if (found)
            return found;
    }
    return NULL;
}

static bool is_more_than_text(const StageNode *node)
{
    return is_control(node) || node->role != STAGE_ROLE_PLAIN;
}

/* A group of nothing but texts, such as a figure and its caption, is read as one label. */
static StageRole role_of(const StageNode *node)
{
    if (is_control(node) && node->role < STAGE_ROLE_BUTTON)
        return STAGE_ROLE_BUTTON;
    if (node->role == STAGE_ROLE_GROUP && !node->label && !first_under(node, is_more_than_text))
        return STAGE_ROLE_PLAIN;
    return node->role;
}

static bool is_container(StageRole role)
{
    return role == STAGE_ROLE_GROUP || role == STAGE_ROLE_DIALOG;
}

static void write_name(const StageNode *node, char name[LONGEST_LABEL])
{
    if (is_container(role_of(node)) && !node->label)
        node = node->role == STAGE_ROLE_DIALOG ? first_under(node, is_heading) : NULL;
    name[0] = '\0';
    if (node)
        stage_node_label(node, name, LONGEST_LABEL);
}

static bool is_taken(const StageOutline *outline, uint64_t identity)
{
    for (int32_t i = 0; i < outline->count; i++)
        if (outline->items[i].identity == identity)
            return true;
    return false;
}

/* A control is known by its name wherever it lies, and a dialog by its title. Any other node is
 * known by its parent and its id or, with none, by how many of its kind come before it there. */
static uint64_t identify(const StageOutline *outline, const StageNode *node, const StageItem *item)
{
    const char *id = is_control(node)                  ? item->control.text
                     : item->role == STAGE_ROLE_DIALOG ? item->name
                     : node->id                        ? node->id
                                                       : "";
    const uint64_t start = is_control(node) || item->parent == STAGE_NO_ITEM
                               ? HASH_START
                               : outline->items[item->parent].identity;
    const uint8_t role = (uint8_t)item->role;
    uint64_t identity = hash_bytes(hash_bytes(start, &role, 1), id, strlen(id) + 1);
    while (is_taken(outline, identity))
        identity++;
    return identity;
}

static int32_t add_item(StageOutline *outline, const StageNode *node, int32_t parent,
                        const char *name)
{
    const StageField *field = node->control.field;
    StageItem *item = &outline->items[outline->count];
    *item = (StageItem){.parent = parent,
                        .role = parent == STAGE_NO_ITEM ? STAGE_ROLE_GROUP : role_of(node),
                        .name = copy_of(name),
                        .hint = copy_of(node->hint),
                        .area = node->visible,
                        .is_in_view = node->visible.w > 0 && node->visible.h > 0,
                        .is_disabled = node->control.disabled,
                        .is_checked = node->is_checked,
                        .value = node->value,
                        .control = node->control.name,
                        .key = node->control.key,
                        .text = copy_of(field ? stage_field_text(field) : NULL),
                        .caret = field ? field->caret : 0,
                        .is_selected = field && field->selected && field->length > 0};
    item->identity = identify(outline, node, item);
    return outline->count++;
}

/* `is_named` means that an item above has this node's text in its name already. */
static bool is_item(const StageNode *node, bool is_named)
{
    if (is_control(node) || node->role == STAGE_ROLE_METER)
        return true;
    if (node->role == STAGE_ROLE_IMAGE)
        return node->label;
    if (node->role == STAGE_ROLE_STATUS)
        return node->first || node->text || node->paint;
    return !is_named && (node->role != STAGE_ROLE_PLAIN || node->label || node->text);
}

static void add_children(StageOutline *outline, const StageNode *top, int32_t parent, bool is_named)
{
    for (const StageNode *node = top->first; node; node = node->next) {
        if (node->is_inert || node_is_absent(node))
            continue;
        char name[LONGEST_LABEL];
        const bool counts = is_item(node, is_named);
        if (counts)
            write_name(node, name);
        if (counts && (name[0] || is_control(node) || node->role == STAGE_ROLE_DIALOG ||
                       node->role == STAGE_ROLE_METER))
            add_children(outline, node, add_item(outline, node, parent, name),
                         !is_container(role_of(node)));
        else
            add_children(outline, node, parent, is_named);
    }
}

StageOutline *outline_of(const StageTree *tree)
{
    StageOutline *outline = stage_allocate(sizeof *outline + tree->count * sizeof(StageItem));
    outline->focus = STAGE_NO_ITEM;
    add_children(outline, tree->nodes, add_item(outline, tree->nodes, STAGE_NO_ITEM, ""), false);
    return outline;
}

int32_t outline_find(const StageOutline *outline, const char *control)
{
    for (int32_t i = 0; i < outline->count; i++)
        if (strcmp(outline->items[i].control.text, control) == 0)
            return i;
    return STAGE_NO_ITEM;
}

int32_t outline_dialog_of(const StageOutline *outline, int32_t item)
{
    while (item != STAGE_NO_ITEM && outline->items[item].role != STAGE_ROLE_DIALOG)
        item = outline->items[item].parent;
    return item;
}
